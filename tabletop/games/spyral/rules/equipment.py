"""What SPYral is played with, as shared steps and phrases name it."""

from tabletop.games.spyral.content import DECK, GOAL, START, Content
from tabletop.games.spyral.rules.state import MOST_SHIELDS, TEAM_OF
from tabletop.language import files
from tabletop.language.hosting.equipment import Equipment, OwnCard
from tabletop.model.inventory import DISCARDS, HAND

_MOST_MINES = 99  # to which a shared step can bring a stack
_TALLIES = ("rounds won", "steps taken", "hits taken", "grabs", "knock-outs taken")


def equipment_of(content: Content) -> Equipment:
    life = content.game.rules.life
    declared = files.GameFile(
        title=content.game.title,
        teams=2,
        places={
            DECK: files.PlaceEntry(seen_by="nobody", refill=DISCARDS),
            HAND: files.PlaceEntry(each_player=1),
            DISCARDS: files.PlaceEntry(),
        },
        pieces={
            "spy": files.PieceEntry(count=2, facing="forward"),
            "suitcase": files.PieceEntry(count=1),
        },
        counters={  # in the order of the slots in state.py
            "life": files.CounterEntry(of="team", start=life, at_least=0, at_most=life),
            "shields": files.CounterEntry(of="team", at_least=0, at_most=MOST_SHIELDS),
            **dict.fromkeys(_TALLIES, files.CounterEntry(of="team", at_least=0)),
            "carrier": files.CounterEntry(of="table", holds="piece"),
            "mine stack": files.CounterEntry(of="space", at_least=0, at_most=_MOST_MINES),
        },
        score="my rounds won",
    )
    return Equipment(
        declared,
        (4, 4),
        [OwnCard(DECK, index, card, DECK) for index, card in enumerate(content.cards.deck)],
        content.board.rows,
        {START: files.Space(name="start"), GOAL: files.Space(name="goal")},
        content.board.spaces,
        wraps=True,
        team_turns=TEAM_OF,
        headings=(0, 0),
        open_counters=frozenset({"life", "shields", "rounds won", "mine stack"}),
        refused={"reverse": "two teams take turns, so there is no order to turn round"},
        usual=(DECK, "play"),
    )
