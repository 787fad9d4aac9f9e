"""How a game lies on the table, and how a player's picks become its moves.

Lengths are in units: one pixel each in a 1280×720 window, and more in a larger one. Text is at
least `MIN_TEXT` units, and whatever can be picked at least `MIN_TARGET` each way.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple

from tabletop.core.colour import Colour, luminance
from tabletop.core.events import Event
from tabletop.core.geometry import Box
from tabletop.core.hidden import Public, View
from tabletop.core.ids import Card, Seat
from tabletop.core.rules import Move
from tabletop.core.shapes import Picture

MIN_TEXT = 14
OPEN_CHOICES = "chooser:open"  # the key of the item that brings back a hidden panel of choices
MIN_TARGET = 32
STAND_IN = "’s bot"  # at a table, it follows the name of a person for whom a bot plays

Pick = str  # a card, a space, an edge or a button, such as "space:3,4"
Picks = tuple[Pick, ...]
BACK = "back"  # never on offer: an item with this pick puts down all that is picked, as Esc does
TOGGLE = "+"  # begins picks that come in any order, and that a second click takes back
Glow = Literal["pick", "move", "attack", "warn", "none"]
Sound = Literal["lift", "drop", "refuse", "step", "card", "dice", "hit", "boom", "gain", "win"]


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    bot: str | None = None  # its level; None for a person
    person: str | None = None  # the id of the person whose seat it is, even while a bot stands in

    @property
    def identity(self) -> str:
        """The same for two seats of one person. Saves of format 1 know people only by name."""
        return self.person or self.name

    @property
    def is_a_persons_seat(self) -> bool:
        """Also while a bot stands in."""
        return bool(self.person or not self.bot)


@dataclass(frozen=True, slots=True)
class Tip:
    """Shown beside an item under the pointer or the keyboard's focus."""

    title: str
    text: str = ""  # may have several lines
    picture: Picture | None = None  # shown large
    is_icon: bool = False  # the picture has no detail to read, so it is shown small


@dataclass(frozen=True, slots=True)
class Item:
    """One thing on the table. Items that keep their key glide from one layout to the next.

    The app lights an item whose pick is on offer: round its outline, or, if it has no picture,
    by filling its box. An item whose pick is not on offer can still be tried, and is refused.
    """

    key: str
    box: Box
    picture: Picture | None = None  # stretched over the box
    pick: Pick | None = None
    tip: Tip | None = None
    draggable: bool = False  # follows the pointer from its own pick to the next
    glow: Glow = "pick"  # how it is lit when on offer; "none" if its picture shows that itself
    shadow: bool = False
    angle: float = 0  # clockwise, about its middle
    opacity: float = 1
    snaps: bool = False  # where such items overlap the nearest middle is hit, not the topmost
    origin: str | None = None  # the key of the item it glides out of when it first appears
    exit: str | None = None  # the key of the item it glides into when it is gone
    peek: tuple[str, str] | None = None  # a click sets `Stage.peeks[first] = second`; "" closes
    held: Card | None = None  # the card of `View.hand` that it shows, to be dragged into order
    browse: str | None = None  # a click opens `Table.browse` of this, unless its pick is on offer
    goes_to: str | None = None  # its pick is a whole move, made by a click or a drag to this key


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    pick: Pick
    waits: bool = False  # it cannot be used yet. It is shown dimmed, and a press says why


@dataclass(frozen=True, slots=True)
class Stage:
    """What a layout depends on besides the game."""

    area: Box  # at least 1280×664; the window's shape makes it wider or taller
    picks: Picks = ()  # of the move being made
    offered: frozenset[Pick] = frozenset()  # picks that lead on to a legal move; none for onlookers
    peeks: Mapping[str, str] = field(default_factory=dict)  # pages turned, panels opened
    opening: bool = False  # while `Table.opening` is being told
    replay: bool = False  # the view changes seat at each turn, and the seats should stay put
    also_held: Mapping[Seat, Sequence[Card]] = field(default_factory=dict)  # by the same person
    text_size: float = 1  # up to 1.5; the app enlarges small text as far as its box has room


@dataclass(frozen=True, slots=True)
class Layout:
    items: Sequence[Item]  # back to front
    prompt: str  # who must do what, in up to about 80 letters
    log: Box  # left free for the app, which tells the story there; at least 220×110
    buttons: Sequence[Button] = ()  # at most four; the app shows those on offer
    hand: Box | None = None  # the app hangs the curtain here; at least 420×110, or 160×190
    sort: Box | None = None  # left free for the app's button for `hand_sorts`; at least 96×32
    asks: bool = False  # the prompt is a card's or a space's question, which no preview may hide
    covers_log: bool = False  # an item lies over the log, which is left out meanwhile
    wide_bar: bool = False  # keeps room for more buttons than there are now
    seat: Seat | None = None  # whom the prompt names while a move is told, if not its maker


@dataclass(frozen=True, slots=True)
class Preview:
    """What a move would do, from public knowledge alone. Items are drawn over the table."""

    items: Sequence[Item] = ()
    text: str = ""
    events: Sequence[Event] = ()  # that it was made from, by `try_move`


@dataclass(frozen=True, slots=True)
class Pop:
    """A word or number that floats up from an item."""

    key: str
    text: str
    colour: Colour


@dataclass(frozen=True, slots=True)
class Cue:
    """How an event is told. The motion itself comes from comparing layouts."""

    log: str = ""  # of an opening; for an event, the match fills it in from `Table.lines`
    sound: Sound | None = None
    seconds: float = 0.3  # 0 joins this change to the next
    banner: str = ""  # large over the table, for the few things nobody may miss
    pops: Sequence[Pop] = ()
    shakes: Sequence[str] = ()  # keys of items that tremble
    spins: Sequence[str] = ()  # keys of items that tumble, as dice and coins do
    jumps: Sequence[str] = ()  # keys of items that fade out and in, and do not glide
    routes: Mapping[str, Sequence[str]] = field(default_factory=dict)  # key: keys it passes over
    pause: str = ""  # stops the table after this cue until it is read; `banner` is its title
    shows: Sequence[Picture] = ()  # cards that lie above the text of the pause
    rest: float = 0  # seconds for which the table then stands still, so that it can be read
    aliases: Mapping[str, str] = field(default_factory=dict)  # the key for an `origin` or `exit`


class Told(NamedTuple):
    """A line of the log."""

    seat: Seat | None  # whose emblem it carries
    text: str


@dataclass(frozen=True, slots=True)
class HandSort:
    label: str  # one short word, such as "Name"
    key: Callable[[Card], Any]


@dataclass(frozen=True, slots=True)
class Browsed:
    """Face-up cards to look through, such as the discards."""

    title: str
    cards: Sequence[Tip]  # each with its picture; equal ones are shown once, with their number


@dataclass(frozen=True)
class Arrangement(Generic[Public, Move]):
    """Moves that a person lays out and may still change. A button then makes them all."""

    view: View[Public]  # with the moves so far laid out, and the same seat still to act
    changes: Mapping[Move, Sequence[Move]]  # each move on offer, and all the moves after it
    button: str
    is_complete: bool  # the button is on offer


@dataclass(frozen=True, slots=True)
class Several:
    """Moves of one seat that one gesture makes. All but the last must reveal nothing."""

    moves: tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class SeatStyle:
    colour: Colour
    emblem: Picture  # square; tells the seat without its colour
    role: str  # such as "Team Coral" or "Ghost"


@dataclass(frozen=True, slots=True)
class Palette:
    """The colours that the app's own bar, log and curtain take at this table."""

    panel: Colour
    ink: Colour  # text on `panel`
    accent: Colour  # buttons

    @property
    def is_light(self) -> bool:
        return luminance(self.panel) > luminance(self.ink)


@dataclass(frozen=True, slots=True)
class Summary:
    headline: str  # who won
    reason: str
    items: Sequence[Item]  # how the scores add up; they appear one by one, on `Palette.panel`


class Table(ABC, Generic[Public, Move]):
    """It sees only a `View`, so it cannot show a secret."""

    palette: Palette
    hand_sorts: Sequence[HandSort] = ()  # `layout` gets `View.hand` in the holder's own order
    automatic_label: str = ""  # names the switch for `automatic_move`, such as "Auto roll"

    @abstractmethod
    def backdrop(self, w: float, h: float) -> Picture:
        """The cloth under the whole window."""

    @abstractmethod
    def seat_style(self, seat: Seat) -> SeatStyle: ...

    @abstractmethod
    def layout(self, view: View[Public], stage: Stage) -> Layout:
        """Called for each event's snapshot too, in the middle of a move, and after the end."""

    @abstractmethod
    def gestures(self, view: View[Public], move: Move) -> Sequence[Picks]:
        """Each way to make a legal move. A drag is two picks. None is the start of another.

        Toggles are listed in one order only, and a pick that is none follows them.
        """

    def places(self, stage: Stage, items: Sequence[Item]) -> Mapping[int, Box]:
        """Where each place that a piece can stand on lies, among a layout's items."""
        return {}

    def copies(self, view: View[Public]) -> Mapping[Pick, Pick]:
        """For each toggle that has identical copies, the first. Any may be picked for another."""
        return {}

    def shortcuts(self, view: View[Public], moves: Sequence[Move]) -> Mapping[Picks, Several]:
        """Gestures for one of these moves and what follows it. `preview` gets the `Several`."""
        return {}

    @abstractmethod
    def attempt(self, view: View[Public], picks: Picks) -> Move | str | None:
        """What picks that lead nowhere meant: a move for `why_not` to refuse, or the reason."""

    @abstractmethod
    def preview(self, view: View[Public], stage: Stage, move: Move) -> Preview: ...

    @abstractmethod
    def opening(self, view: View[Public]) -> Cue:
        """Tells who begins."""

    @abstractmethod
    def tell(self, event: Event) -> str:
        """Its line in the log, if it has one: a plain sentence, and never a secret."""

    def lines(self, mover: Seat | None, events: Sequence[Event]) -> list[Told]:
        """One for each event of a move. A table may tell several in one, and leave some empty."""
        return [Told(mover, self.tell(it)) for it in events]

    @abstractmethod
    def cue(self, view: View[Public], event: Event) -> Cue:
        """`view` is an onlooker's, just after the event."""

    @abstractmethod
    def summary(self, view: View[Public], area: Box) -> Summary:
        """The end screen. `area` is at least 1100×440."""

    def hand_card(self, card: Card) -> Picture | None:
        """A card's face, in games with secret hands: a replay shows them all."""
        return None

    def browse(self, view: View[Public], name: str) -> Browsed:
        """What an item with this `browse` opens."""
        raise NotImplementedError(name)

    def automatic_move(self, view: View[Public], moves: Sequence[Move]) -> Move | None:
        """The forced move that the app makes for a person who has turned the switch on."""
        return None

    def arrangement(
        self, view: View[Public], moves: Sequence[Move]
    ) -> Arrangement[Public, Move] | None:
        """None if moves are made at once, as usual. `moves` are those laid out so far.

        They are no part of the game until the button is pressed, and must then be legal in
        turn, all for this seat, and reveal nothing. Until then `layout`, `gestures`, `attempt`
        and `preview` get the arrangement's view. Bots and lessons make the moves directly.
        """
        return None


AnyTable = Table[Any, Any]
