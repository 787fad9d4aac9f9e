"""Games that are unlike the starters, for their looks alone."""

from textwrap import dedent

from tabletop.content.loading import load_edition
from tabletop.games.folder.listing import listing_of
from tabletop.paths import SHIPPED_CONTENT

WAIT = "turn: {name: Wait}\nend: {when: round is 9, winner: everyone}\n"
STARTERS = [
    *("kalah", "checkers", "pig", "hearts"),
    *("crazy-eights", "puddle-hop", "masquerade", "night-market"),
]
SAMPLES = {
    "isles": {
        "game": """
            title: Dragon Isles
            seats: 2 to 8
            look: {cloth: "#f3e6c4", ground: grass}
            pieces:
              knight: {each_player: 2}
              ship: {each_player: 1, facing: forward}
              zealot: {each_player: 1}
              zebu: {each_player: 1}
              red gem: {count: 3}
              blue gem: {count: 3}
              cube: {count: 4}
            dice:
              weather: {faces: [sun, sun, rain, storm, calm, red]}
              big: {sides: 20}
              odd: {sides: 7}
            counters:
              health: {of: piece, start: 2}
              gold: {start: 3, at_least: 0, at_most: 12}
              mood: {of: table, start: -2}
            marks:
              frozen: {of: piece}
            setup: [{do: change, what: forests, into: lake}]
            """,
        "board": """
            shape: hex
            rows: |
              S.f.w.S
              .m.c..
              w.t.?.f
               S.m.S
            spaces:
              S: {name: Camp, owner: each, starts_with: knight}
              f: {name: Forest, points: 2}
              w: {name: Lake}
              m: {name: Mountain, solid: yes}
              c: {name: Castle, points: 10, toll: 1}
              t: {name: Town Square}
              "?": {name: Ambush, effects: [{do: subtract, stat: gold}]}
            """,
        "cards": """
            deck:
              - name: "{rank} of {suit}"
                each: {suit: [sun, moon, zorb], rank: [1, 5, 10, 13, page, queen]}
              - name: "{colour} {number}"
                each: {colour: [red, yellow], number: [0, 7, skip]}
            heroes:
              - name: Ancient Dragon of the Northern Wastes
                price: 7
                attack: 12
                health: 9
                luck: -1
                element: fire
                tags: [beast, rare]
                flavour: It has slept for a thousand years, and is not a morning person.
                text: >-
                  When this comes into play, each rival discards two cards and loses 3 gold. Then
                  you may move one of your ships to any lake, and freeze each knight next to it.
              - {name: Quux, effects: [{do: add, stat: gold, amount: 2}]}
              - {name: Zzyzx}
            """,
    },
    "race": {
        "game": """
            title: Great Quagga Dash
            about: Race your camel over the sand to the treasure.
            seats: 1 to 4
            look: {ground: sand}
            pieces: {camel: {each_player: 1}}
            dice: {die: {sides: 8}, other: {sides: 10}, third: {sides: 12}}
            """,
        "board": """
            shape: track
            rows: ['S..l...s..?....l..s...?..F']
            spaces:
              S: {name: Start, starts_with: camel}
              l: {name: Ladder, effects: [{do: advance, what: the piece, amount: 3}]}
              s: {name: Snake, effects: [{do: advance, what: the piece, amount: -3}]}
              "?": {name: Oasis, points: 3}
              F: {name: Finish}
            """,
    },
    "ring": {
        "game": """
            title: Roundabout
            seats: 3
            look: {cloth: "#7f7f7f", accent: "#7a7a7a", ground: stone}
            pieces: {pawn: {each_player: 2}, seed: {}}
            places: {bowl: {each_player: 3, starts_with: {seed: 2}}}
            """,
        "board": """
            shape: loop
            rows: [H..$..H..$..H..$.]
            spaces:
              H: {name: Home, owner: each, starts_with: pawn}
              $: {name: Market, price: 4}
            """,
    },
    "plain": {
        "game": "title: Crosses\npieces: {stone: {each_player: 20}}\n",
        "board": "rows: ['..#..', '.....', '.. ..']\nspaces: {'#': {name: Wall, solid: yes}}",
    },
    "bare": {"game": "title: Nothing Much\nseats: 1\n"},
}


def write_game(folder, game, **others):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in {"game": dedent(game) + WAIT, **others}.items():
        (folder / f"{name}.yaml").write_text(dedent(text), encoding="utf-8")
    return folder


def folder_of(name, tmp_path):
    is_sample = name in SAMPLES
    return write_game(tmp_path / name, **SAMPLES[name]) if is_sample else SHIPPED_CONTENT / name


def edition_in(folder):
    return load_edition(listing_of(folder).load())
