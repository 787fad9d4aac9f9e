"""The rules with three effects on every card, beside the shipped cards.

    python -m benchmarks.effects_speed [GAME ...]

Each deck's effects go after what a card already does. In Puzzle Species they replace it.
"""

import sys
from dataclasses import replace
from functools import partial

import msgspec
import yaml
from msgspec import structs

from benchmarks.rules_speed import Contestant, play_bare, study_for
from tabletop.content.values import card_lists
from tabletop.lab.bench import Bench
from tabletop.lab.study import Version

DECKS = yaml.safe_load("""
spyral:
  no choices: [{do: heal}, {do: turn, direction: left}]
  a condition: [{do: shield}, {do: hurt, to: rival, when: {stat: life, over: 1}}]
real-one:
  no choices: [{do: move, to: my_leader, direction: left}, {do: guard, to: enemy_leader, turns: 1}]
  two choices: [{do: freeze, to: enemy_follower, turns: 1}, {do: swap, to: my_follower}]
puzzle-species:
  in the combo:
    - &kin {do: add, stat: strength, amount: 2, per: buddy, when: {colour: same}}
    - &cheer {do: add, to: buddies, stat: health}
    - {do: multiply, stat: cuteness, trigger: score}
  cards change hands: [*kin, {do: steal}, {do: draw, trigger: win}]
  on the target: [*kin, *cheer, {do: add, to: target, stat: health, amount: -1}]
  lasting: [*kin, *cheer, {do: add, stat: health, trigger: win}]
  on all my combos: [*kin, *cheer, {do: add, to: allies, stat: health}]
spooky-strategy:
  all on taking:
    - &heal {do: heal, amount: 2}
    - &hurt {do: hurt, to: others}
    - {do: add, stat: sp, turns: 2}
  in fights: [*heal, &strike {do: add, stat: atk, trigger: attack}, {do: draw, trigger: kill}]
  one standing: [*heal, *strike, {do: add, stat: atk, per: parts}]
  one at every turn: [*hurt, *strike, {do: heal, trigger: turn_start}]
""")


def bench_with(game: str, written: list[dict[str, object]]) -> Bench:
    study = study_for(game, ())
    if not written:
        return Bench(study)
    edition = study.versions[0].edition
    content, vocabulary = edition.content, edition.game.vocabulary(edition.content)
    effects = msgspec.convert(written, tuple[vocabulary.effect_type, ...])
    lists = {
        key: tuple(structs.replace(card, effects=effects) for card in cards)
        for key, cards in card_lists(content).items()
    }
    content = structs.replace(content, cards=structs.replace(content.cards, **lists))
    assert all(problem.warning for problem in edition.game.check(content))
    return Bench(replace(study, versions=(Version(game, replace(edition, content=content)),)))


def main() -> None:
    for game in sys.argv[1:] or DECKS:
        decks = {"shipped": [], **DECKS[game]}
        players = {name: partial(play_bare, bench_with(game, it)) for name, it in decks.items()}
        contestants = {name: Contestant(play, play) for name, play in players.items()}
        for _ in range(3):
            for contestant in contestants.values():
                contestant.take_turn(0.3)
        shipped = contestants.pop("shipped").rate()
        for name, contestant in contestants.items():
            print(f"{game:16} {name:20} {contestant.rate() / shipped:5.2f} times")


if __name__ == "__main__":
    main()
