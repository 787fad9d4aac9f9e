"""What SPYral is played with, as shared steps and phrases name it."""

from tabletop.games.spyral.content import BUILT_IN_SPACES, DECK, MOST_SHIELDS, CardKind, Content
from tabletop.games.spyral.rules.state import TEAM_OF
from tabletop.language import files
from tabletop.language.hosting.equipment import Equipment, OwnCard
from tabletop.language.hosting.reactions import marks_for
from tabletop.model.inventory import DISCARDS, HAND

_MOST_MINES = 99  # to which a shared step can bring a stack
_TALLIES = ("rounds won", "steps taken", "hits taken", "grabs made", "knock-outs taken")
_WORDS = {
    "other spy": "first of rivals' spies",
    "rival player": "rival's acting player",
    "carrying": "it is the carrier",
    "knock-outs": "rival's knock-outs taken",
}


def _type_of(card: CardKind) -> str:
    deeds = {it.do for it in card.longhand().effects}
    return "move" if deeds == {"move"} else "trap" if deeds == {"lay"} else "gadget"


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
            "hit shields": files.CounterEntry(of="team", at_least=0, at_most=MOST_SHIELDS),
            **dict.fromkeys(_TALLIES, files.CounterEntry(of="team", at_least=0)),
            "acting player": files.CounterEntry(of="team", holds="player"),
            "carrier": files.CounterEntry(of="table", holds="piece"),
            "mine stack": files.CounterEntry(of="space", at_least=0, at_most=_MOST_MINES),
        },
        marks=marks_for(content.cards.deck),
        words=_WORDS,
        score="my rounds won",
    )
    return Equipment(
        declared,
        (4, 4),
        [
            OwnCard(DECK, index, card, DECK, {"type": _type_of(card)})
            for index, card in enumerate(content.cards.deck)
        ],
        content.board.rows,
        {mark: files.Space(name=name.lower()) for mark, name in BUILT_IN_SPACES.items()},
        content.board.spaces,
        wraps=True,
        team_turns=TEAM_OF,
        headings=(0, 0),
        open_counters=frozenset({"life", "shields", "hit shields", "rounds won", "mine stack"}),
        usual=(DECK, "play"),
    )
