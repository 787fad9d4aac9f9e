"""What generated games are written from: by feature, the ways to fill each kind of hole.

`<card>` is a hole. In a step, `@card` makes up a name for a card, which later holes may use.
"""

_BOOK = {
    "always": {
        "number": """
            1; 2; 0; 3; -1; goal; my gold; heat; round; turn; seats; my seat; glory; wealth
            <seat>'s gold; highest gold; lowest gold; count of <seats>; bonus for <number>
            <number> + <number>; <number> - <number>; <number> * <number>; <number> / <number>
            <number> mod <number>; higher of <number> and <number>; lower of <number> and <number>
            difference between <number> and <number>; <number> if <test>, otherwise <number>
            count in <place>; count of <things>; sum of gold in <seats>; <seat>'s wealth
        """,
        "few": "1; 1; 2; 2; 3; 0; <number> mod 3; lower of <number> and 3",
        "test": """
            my gold is under 5; heat is even; round is odd; fancy; not alarm; I am not tired
            <number> is <number>; <number> is not <number>; <number> is over <number>
            <number> is at most <number>; <number> is between 1 and 4; <number> is 1 or 2
            <test> and <test>; <test> or <test>; not <test>; <place> is empty; <seat> is me
            <seat> is tired; <seat> is out; there is <things>; there are at least 2 <things>
            any player's gold is over <number>; every player's gold is under 9; leader is none
            <thing> is in <place>; <thing> is <thing>; <thing> is mine; <thing> is none
            <seat> is one of <seats>; I have at least 2 gold; <thing> is shiny
        """,
        "seat": """
            me; me; the next player; the previous player; the current player; the first player
            player 1; player 2; leader; the player after <seat>; owner of <thing>; owner of <place>
            first <seats>; random <seats>; the player with highest gold
        """,
        "seats": """
            players; rivals; others; my team; partners; players where their gold is over <number>
            <seats> except <seat>; players with lowest gold; tired players
        """,
        "target": "me; me; rival; others; players; <seat>; <seats>",
        "place": """
            my pile; bank; box; the last place; <seat>'s pile; <place> if <test>, otherwise bank
        """,
        "places": "all piles; bank and my pile; <seats>'s piles; <places> where it is not empty",
        "open place": "my pile; bank; <seat>'s pile",
        "thing": "<piece>; favourite",
        "things": "<pieces>; all in <place>",
        "piece": "first coin in bank; last coin in my pile; first <pieces>; random <pieces>",
        "pieces": """
            coins; coins in bank; shiny coins; coins in <place>; neutral coins
            <pieces> except <piece>; <pieces> where its wear is over 0; <pieces> with highest wear
        """,
        "offer": "seat=rivals; seat=<seats>; number=0 to 3; place=<places>; piece=<pieces>",
        "step": """
            add | stat: gold | amount: <number>; add | stat: gold | to: <target>
            subtract | stat: gold | to: <target> | amount: <few>; add | stat: glory | to: <target>
            add | stat: heat | per: <things>; set | stat: heat | amount: <number>
            multiply | stat: gold | amount: <few>; add | stat: gold | turns: 2 | to: <target>
            set | stat: leader | value: <seat>; set | stat: favourite | value: <thing>
            add | stat: wear | to: <things>; mark | as: shiny | what: <things>
            unmark | as: shiny | what: <thing>; mark | as: tired | to: <target> | turns: 1
            mark | as: alarm; unmark | as: alarm; say | text: SAYING; tidy
            put | what: <piece> | into: <open place>; put | what: <pieces> | under: <open place>
            place | what: coin | into: <open place> | amount: <few>; remove | what: <piece>
            put | from: <place> | into: <place>; swap | what: <place> | with: <place>
            swap | what: <thing> | with: <thing>; give | what: <pieces> | to: <seat>
            pass | what: piles | amount: <number>; shuffle | what: <places>
            remember | as: @number | value: <number>; remember | as: @seat | value: <seat>
            remember | as: @things | value: <things>
            pick | as: @seat | from: <seats> | effects: <steps>
            pick | as: @number | from: 1 to 3 | by: <seat>; pick | as: @place | from: <places>
            pick | as: @things | from: <things> | at_least: 1 | at_most: 2 | effects: <steps>
            choose | options: <options>; choose | by: <seat> | options: <options>
            if | when: <test> | effects: <steps> | otherwise: <steps>
            each | what: <things> | as: @thing | effects: <steps>; each_player | effects: <steps>
            each_player | what: <seats> | effects: <steps>
            repeat | amount: <few> | effects: <steps>
            <rare step>; <rare step>
        """,
        "rare step": """
            go_on | when: <test>; play_again | when: <test>; play_next | to: <seat>; reverse
            skip_turn | to: <target>; knock_out | to: <seat> | when: <late>; bring_back | to: <seat>
            end_turn; end_phase | when: <test>; end_round | when: <test>; win | when: <late>
            lose | to: <seat> | when: <late>; end_game | when: <late>
            repeat | until: <test> | amount: 3 | effects: <steps>
            repeat | until: <test> | effects: <steps>
        """,
        "late": "turn is over 12 and <test>",
        "cost": "subtract | stat: gold; put | what: <piece> | into: bank",
    },
    "cards": {
        "number": """
            count in my hand; rank of <card>; sum of rank in <cards>; highest rank in <cards>
            count of different suit in <cards>; largest set of rank in <cards>
            longest run of rank in <cards>; worth of <card>; count of <cards>
        """,
        "test": """
            I have a sun; <card> is a moon; <card> is trump; <card> is playable; <card> is lucky
            <cards> have the same suit; <card> has the same suit as <card>; any hand is empty
        """,
        "place": """
            my hand; my hand; deck; deck; discards; row; my vault; <seat>'s hand; <seat>'s vault
            my camp; crypt; the next player's hand
        """,
        "places": "hands; vaults; deck and crypt; <seats>'s hands",
        "open place": "row",
        "thing": "<card>; <card>",
        "things": "<cards>; <cards>; my hand",
        "card": """
            top card of deck; top card of discards; first card in my hand; top card of <place>
            random <cards>; first <cards>; the card in my hand with highest rank
        """,
        "cards": """
            cards in my hand; cards in row; top 2 cards of deck; cards in <place>; suns in <place>
            my cards; loot in <place>; <cards> where its rank is over <number>
            lucky cards in my hand
            <cards> with lowest rank; <cards> except <card>; <cards> and <cards>; moons
            top 2 cards of <place>; cards in <places>
        """,
        "offer": """
            card=my hand; card=my hand; card=row; card=<cards>; card=my vault; suit=suits
            cards=my hand; cards=<cards>
        """,
        "suit": "sun; moon; suit of <card>",
        "step": """
            draw; draw; draw | to: <target> | amount: <few>; draw | from: <place> | into: <place>
            draw | as: @card | into: <place>; deal | amount: 1
            deal | from: <place> | into: <places>
            discard; discard | to: <target> | amount: <few>; discard | what: <cards>
            steal; steal | to: <seat> | amount: <few>; play | what: <card>
            play | what: a card in my hand | into: <place>; shuffle; shuffle | what: <place>
            put | what: <card> | into: <place>; put | what: <cards> | into: <place>
            put | what: a card in my hand | into: <place>; put | what: <card> | under: <place>
            put | what: a card in <place> | into: <place> | by: <seat>; remove | what: <card>
            put | from: <place> | amount: <few> | into: <place>; swap | what: <card> | with: <card>
            pass; pass | what: vaults | amount: -1; look | what: <cards>; look | what: <card>
            show | what: <cards>; show | what: <card> | to: <target>
            set | stat: trump | value: <suit>; remember | as: @card | value: <card>
            pick | as: @card | from: <cards> | effects: <steps>; pick | as: @suit | from: suits
            each | what: <cards> | as: @card | effects: <steps>
        """,
        "cost": "discard",
    },
    "events": {"place": "omens", "step": "draw | from: omens; play | what: top card of omens"},
    "dice": {
        "number": "the dice; the roll; highest dice; count of dice where it is 2",
        "test": "any die is 1; the dice are over 4; first weather is rain",
        "things": "dice",
        "offer": "thing=dice; things=dice",
        "step": """
            roll; roll; roll | what: first die; set | stat: face | to: first die | amount: <few>
            put | what: random die | into: <open place>
        """,
    },
    "pits": {
        "place": "first my pits; the opposite of <place>; pit 2",
        "open place": "pit 1; last my pits",
        "places": "my pits; rival's pits; circuit",
        "pieces": "seeds in <place>",
        "offer": "place=my pits; place=circuit",
        "step": """
            sow | from: <place> | along: circuit; sow | from: pit 1 | along: circuit
            advance | what: <thing> | along: circuit | amount: <number>
        """,
    },
    "board": {
        "number": """
            position of <pawn>; distance from <space> to <spaces>; largest group of my pawns
            longest line of <pawns>; points of <space>; count of <spaces>
        """,
        "test": """
            <space> is empty; <pawn> is on a well; <pawn> is next to <pawn>; <space> has no pawn
            <space> is muddy
        """,
        "place": "<space>",
        "open place": "<space>; <space>",
        "places": "<spaces>",
        "piece": "<pawn>; <pawn>",
        "pieces": "<pawns>; <pawns>",
        "pawn": "first my pawns; last rival's pawns; first <pawns>; random <pawns>",
        "pawns": """
            my pawns; rival's pawns; pawns; pawns on <spaces>; pawns next to <space>
            my pawns joined to <space>; rival's pawns flanked from <space> by my pawns
        """,
        "space": "space 3; first wells; the space of <pawn>; first <spaces>; random <spaces>",
        "spaces": """
            empty spaces; wells; spaces; spaces next to <pawn>; spaces <few> steps <way> from <pawn>
            spaces within <few> steps <way> of <pawn>; spaces ahead of <pawn>; spaces behind <pawn>
            spaces within 3 steps of <space> through empty spaces; spaces between <pawn> and <space>
            spaces in line <way> from <pawn> through empty spaces; <spaces> where it is empty
        """,
        "way": "forward; back; any way",
        "offer": "pawn=my pawns; pawn=my pawns; space=<spaces>; space=<spaces>; pawn=<pawns>",
        "step": """
            put | what: <pawn> | into: <space>; put | what: <pawn> | into: a space next to <pawn>
            place | what: my pawn | into: <space>; change | what: <space> | into: well
            change | what: <space> | into: rock; mark | as: muddy | what: <spaces>
            turn | what: <pawn> | to: left; turn | what: <pawns> | to: back
            pick | as: @space | from: <spaces> | effects: <steps>
        """,
    },
    "grid": {
        "number": "row of <pawn>; column of <space>",
        "spaces": """
            spaces in row 1; spaces in column 2; spaces above <space>; spaces left of <pawn>
            spaces diagonally next to <space>
        """,
        "way": "diagonally; straight; sideways; up; east; diagonally forward; forward or left",
    },
    "track": {"step": "advance | what: <pawn> | amount: <number>; advance | what: <pawns>"},
}
FEATURES = tuple(_BOOK)
# A name that stands for the first can also fill holes of the others.
ALSO_FILLS = {
    "card": ("thing",),
    "cards": ("things",),
    "pawn": ("piece", "thing"),
    "piece": ("thing",),
    "space": ("place", "open place"),
}


def fillings(features):
    found = {}
    for feature in features:
        for hole, text in _BOOK[feature].items():
            ways = (it.strip() for line in text.splitlines() for it in line.split(";"))
            found.setdefault(hole, []).extend(filter(None, ways))
    return found
