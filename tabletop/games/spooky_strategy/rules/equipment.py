"""What Spooky Strategy is played with, under the names that phrases use."""

from tabletop.games.spooky_strategy.content import BodyCard, Content, SpookyCard
from tabletop.games.spooky_strategy.rules import board
from tabletop.games.spooky_strategy.rules.state import STAT_PILE
from tabletop.language import files
from tabletop.language.hosting.equipment import Equipment, OwnCard
from tabletop.model.inventory import DISCARDS

MOST = 999  # of any stat, so that doubling it every turn does no harm
PAWN = "pawn"
MONSTER, STASH = "monster", "stash"  # a seat's body parts, and its stat cards
SPOTLIGHT = "spotlight"  # where a card lies while it is being taken
WALKING_ROLL, EXTRA_ROLLS, DAMAGE = "walking roll", "extra rolls", "damage"

_SEATS = (2, 12)


def pile_name(pile: str) -> str:
    return f"{pile} pile"


def spares_name(part: str) -> str:
    """The cards of that part which this game leaves out, unseen."""
    return f"{part} spares"


def equipment_of(content: Content) -> Equipment:
    file = content.board
    face_down = files.PlaceEntry(seen_by="nobody")
    declared = files.GameFile(
        title=content.game.title,
        places={
            **{name(part): face_down for part in file.parts for name in (spares_name, pile_name)},
            pile_name(STAT_PILE): files.PlaceEntry(seen_by="nobody", refill=DISCARDS),
            DISCARDS: files.PlaceEntry(singular=DISCARDS, plural=DISCARDS),
            MONSTER: files.PlaceEntry(each_player=1),
            STASH: files.PlaceEntry(each_player=1),
            SPOTLIGHT: files.PlaceEntry(),
        },
        pieces={PAWN: files.PieceEntry(each_player=1)},
        counters=_counters(content),
        # Without dice of the designer's, there is only one roll to speak of.
        words={} if content.game.dice else dict.fromkeys(("roll", "die", "dice"), WALKING_ROLL),
        score="count of different part in my monster",
    )
    return Equipment(
        declared,
        _SEATS,
        [
            _own_card(holder, index, card)
            for holder, cards in content.cards.lists.items()
            for index, card in enumerate(cards)
        ],
        file.rows,
        _built_in_spaces(file.letters),
        file.spaces,
        open_counters=frozenset({"atk", "def", "sp", WALKING_ROLL}),
        piece_triggers=("defend", "die"),
        usual=(STAT_PILE, "take"),
    )


def _counters(content: Content) -> dict[str, files.CounterEntry]:
    counters = {
        "atk": files.CounterEntry(singular="ATK", plural="ATK", at_least=0, at_most=MOST),
        "def": files.CounterEntry(singular="DEF", plural="DEF", at_least=0, at_most=MOST),
        "sp": files.CounterEntry(singular="SP", plural="SP", at_least=-MOST, at_most=MOST),
        **dict.fromkeys(("wounds", "kills", "deaths", EXTRA_ROLLS), files.CounterEntry()),
        WALKING_ROLL: files.CounterEntry(of="table", at_least=0, at_most=MOST),
    }
    if any("def" in piece.properties for piece in content.game.pieces.values()):
        counters[DAMAGE] = files.CounterEntry(of="piece", at_least=0)
    return counters


def _own_card(holder: str, index: int, card: SpookyCard) -> OwnCard:
    if isinstance(card, BodyCard):
        properties = {"sort": holder, "part": card.part}
        return OwnCard(holder, index, card, pile_name(card.part), properties)
    return OwnCard(holder, index, card, pile_name(STAT_PILE), {"sort": holder})


def _built_in_spaces(letters: list[str]) -> dict[str, files.Space]:
    return {
        **{letter: files.Space(name="plain") for letter in letters},
        **{letter.upper(): files.Space(name="red") for letter in letters},
        board.GREEN: files.Space(name="green"),
        board.BRIDGE: files.Space(name="bridge"),
        board.CENTRE: files.Space(name="centre"),
        board.SCENERY: files.Space(name="scenery", solid=True),
        board.WATER: files.Space(name="water", solid=True),
    }
