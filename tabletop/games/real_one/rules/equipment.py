"""The game's places, pieces, counters and marks, as the model holds them and phrases name them."""

from tabletop.games.real_one.content import Content
from tabletop.games.real_one.rules.board import FINISH, WATER, rows_of
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE, TEAMS
from tabletop.language import files
from tabletop.language.hosting.equipment import Equipment, OwnCard
from tabletop.language.hosting.reactions import marks_for
from tabletop.model.inventory import DISCARDS, HAND

DECKS = {BONUS: "bonus deck", DISADVANTAGE: "disadvantage deck"}
KEPT_IN = {BONUS: HAND, DISADVANTAGE: "setbacks"}
DRAWN = "drawn card"  # while it is held up for both seats to see
ACTING = "acting card"  # that takes this turn's second move
CROSSED, GUARDED, ICE = "crossed", "guarded", "ice"
_EAST = 90

_PLACES = {
    **{name: files.PlaceEntry(seen_by="nobody", refill=DISCARDS) for name in DECKS.values()},
    HAND: files.PlaceEntry(each_player=1, seen_by="everyone"),
    KEPT_IN[DISADVANTAGE]: files.PlaceEntry(each_player=1),
    DISCARDS: files.PlaceEntry(),
    DRAWN: files.PlaceEntry(each_player=1),
    ACTING: files.PlaceEntry(),
}
# In the order of the slots that state.py names.
_COUNTERS = {
    "sideways turns": files.CounterEntry(at_least=0),
    "leader waits": files.CounterEntry(at_least=0),
    "calm turns": files.CounterEntry(of="table"),
    "restarts": files.CounterEntry(of="table"),
    "extra moves": files.CounterEntry(of="table"),
}
_WORDS = {
    "deck": DECKS[BONUS],
    "block": "spaces",
    "frozen": f"its {ICE} is over 0",
    "kills": "count of followers in the box where it is not mine",
    "losses": "count of followers in the box where it is mine",
}
_SPACES = {
    **dict.fromkeys(TEAMS, files.Space(name="peace zone")),
    WATER: files.Space(name="water"),
    "B": files.Space(name="B"),
    "F": files.Space(name="F"),
    FINISH: files.Space(name="finish line"),
}
OWN_NAMES = frozenset({*_PLACES, *_COUNTERS, ICE})


def equipment_of(content: Content) -> Equipment:
    """A team's pieces are kinds of their own, so that they are numbered as `Piece` is."""
    pieces = {
        f"{team} {role}": files.PieceEntry(count=count, tags=(role, "swimmer"))
        for team, followers in zip(TEAMS, content.game.rules.followers_by_seat, strict=True)
        for role, count in (("leader", 1), ("follower", followers))
    }
    declared = files.GameFile(
        title=content.game.title,
        places=_PLACES,
        pieces=pieces,
        counters={**_COUNTERS, ICE: files.CounterEntry(of="piece", at_least=0, at_most=9)},
        marks={
            CROSSED: files.MarkEntry(of="space"),
            GUARDED: files.MarkEntry(of="piece"),
            **marks_for(content.cards.bonus),
        },
        words=_WORDS,
        score="my kills",
    )
    cards = [
        OwnCard(deck, index, entry, place, {"kind": deck})
        for deck, place in DECKS.items()
        for index, entry in enumerate(getattr(content.cards, deck))
    ]
    return Equipment(
        declared,
        (2, 2),
        cards,
        rows_of(content.board),
        _SPACES,
        content.board.spaces,
        diagonals=True,
        headings=(_EAST, _EAST),
        open_counters=frozenset({CROSSED, GUARDED, ICE, "sideways turns", "leader waits"}),
        usual=(BONUS, "play"),
    )
