"""The rules of a host: all that the four games have in common."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import structs

from tabletop.core.effects.vocabulary import Cause, Chain
from tabletop.core.errors import TabletopError
from tabletop.core.events import Emit, Event, silent
from tabletop.core.hidden import FaceDown, Hand
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.wording import say
from tabletop.language.hosting.additions import Additions
from tabletop.language.hosting.answers import Answer, answers_to, notation_of
from tabletop.language.hosting.bridge import ASKED, Bridge, Price
from tabletop.language.hosting.course import HostCourse
from tabletop.language.hosting.equipment import SOLID
from tabletop.language.hosting.host import Host
from tabletop.language.hosting.lasting import LastingEffects
from tabletop.language.hosting.reading import Reading
from tabletop.language.hosting.runner import EFFECTS, OF_THE_RULES, Progress, Runner, Step
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.language.model_rules import ModelRules, has_secrets
from tabletop.language.notation import Notation
from tabletop.language.positions import Position
from tabletop.language.results import Results
from tabletop.language.runtime.helpers import TroubleError
from tabletop.language.runtime.triggers import key_of
from tabletop.language.sentences.endings import Endings
from tabletop.language.sentences.happenings import happenings, safety_nets
from tabletop.language.sentences.log import Log
from tabletop.language.sentences.texts import Texts
from tabletop.language.view import seen_by
from tabletop.model import events
from tabletop.model.handling import Handling
from tabletop.model.inventory import HAND
from tabletop.model.moving import Moving
from tabletop.model.parts import Parts
from tabletop.model.state import ANSWER, DECLINE, AState, Frame, Result, State

OwnMove = TypeVar("OwnMove")
_MOST_OPENING_CHOICES = 500
_SET_UP = "set_up"  # a step of the rules
# What shared steps can tell of.
SHARED_EVENTS = (
    *(events.Answered, events.Moved, events.Shuffled, events.Refilled, events.Shown),
    *(events.Rolled, events.Counted, events.Given, events.SpaceChanged, events.Triggered),
    *(events.Said, events.PlaysAgain, events.PlaysNext, events.Skipped, events.Reversed),
    events.KnockedOut,
)


class HostRules(ModelRules[AState, OwnMove | Answer], Host[AState], Generic[AState, OwnMove]):
    """A game's `__init__` calls this one, compiles its cards and spaces, and then calls `seal`.

    Its state is a `State` with more fields, which must be immutable and have defaults.
    """

    state_type: ClassVar[type[Any]]
    chain_type: ClassVar[type[Chain]] = Chain
    draws_by_handling: ClassVar[bool] = False  # no card comes to a hand otherwise; see the lab
    meanings: ClassVar[Mapping[type[Event], str]]  # of its own events, in the lab's order
    shows_space_names: ClassVar[bool] = True  # along its board's edges
    course: HostCourse

    def __init__(self, setup: Setup, vocabulary: HostVocabulary, steps: Mapping[str, Step]) -> None:
        self.setup, self.vocabulary, self.content = setup, vocabulary, vocabulary.content
        self.is_plain = vocabulary.is_all_plain  # so the language has nothing to do
        expansions = {it.expansion for it in vocabulary.equipment.cards} - {""}
        reading = Reading(vocabulary, expansions.difference(setup.expansions))
        self.parts = parts = Parts(reading.inventory, setup.seats)
        self.hands = [next(iter(parts.members(HAND, it)), -1) for it in range(setup.seats)]
        self.steps = {**steps, _SET_UP: lambda chain, _: self.after_set_up(chain)}
        self.runner = Runner(vocabulary, self, self.steps, self.hand_of, self.is_halted)
        self.bridge = Bridge(reading, self.runner, self, parts)
        self.handling, self.lasting = Handling(parts), LastingEffects(self.runner, parts)
        pieces = range(parts.cards, parts.things)
        self.solid_pieces = frozenset(it for it in pieces if SOLID in parts.kind(it).tags)
        self._secret_hands = [it if parts.seers[it] != parts.everyone else -1 for it in self.hands]
        self._face_down = {  # by place, its name as a pile
            at: it.family.name + f":{at}" * (len(parts.members(it.family.name)) > 1)
            for at, it in enumerate(parts.places)
            if parts.seers[at] != parts.everyone and at not in self.hands
        }

    def seal(self) -> None:
        """Set `endings` first: this adds to them."""
        self.machine = machine = self.bridge.seal()
        self.script = script = machine.script
        self.names = Notation(script, self.parts, self.space_name)
        self.results = Results(machine, self.scores)
        self.course = HostCourse(machine, self.runner, self.results)
        machine.holds_things |= {EFFECTS: [False] * len(Progress._fields), ASKED: (False,)}  # type: ignore[dict-item]
        machine.holds_things |= {OF_THE_RULES + it: (False,) * 4 for it in self.steps}
        self._blank = self._laid_out()
        possible = set(self.own_events())
        own = {it.kind: say(meaning) for it, meaning in self.meanings.items() if it in possible}
        self.event_kinds = own = own | self.runner.event_kinds()
        if self.is_plain:  # which spares every move a call
            self.apply = self.make  # type: ignore[method-assign,assignment]
        else:
            self.handling.follow_with(Moving(self.parts, machine.flow.knowledge))
            self.secret_hands = self.secret_hands or has_secrets(script)
            shared = {it.kind for it in SHARED_EVENTS}
            told = {kind: str(it) for kind, it in happenings(script).items() if kind in shared}
            self.event_kinds = own | {kind: it for kind, it in told.items() if kind not in own}
            self.safety_nets |= safety_nets(script) & shared
            added = {reason: str(it) for reason, it in Endings(script).every().items()}
            self.endings = {**self.endings, **added}

    def _laid_out(self) -> AState:
        parts, firsts = self.parts, dict[str, int]()
        labels = [firsts.setdefault(parts.kind(it).deck, it) for it in range(parts.cards)]
        s: AState = self.state_type(**structs.asdict(parts.laid_out(0)))
        s.pools, s.stage = (tuple(labels),) * (parts.seats + 1), "act"
        return s

    # What a game writes.

    @abstractmethod
    def deal(self, rng: Rng) -> AState:
        """A new game, from `blank`."""

    @abstractmethod
    def lay_out(self, position: Any, rng: Rng) -> AState:
        """A written position, from `blank`."""

    @abstractmethod
    def describe(self, s: AState) -> Any | None:
        """The position that `lay_out` makes this state from. None in the middle of a turn."""

    @abstractmethod
    def own_moves(self, s: AState) -> Sequence[OwnMove]:
        """Of a game that goes on, with no question of the language waiting."""

    @abstractmethod
    def make(self, s: AState, rng: Rng, move: OwnMove, emit: Emit) -> None:
        """It ends with `Runner.settle`, if anything waits."""

    @abstractmethod
    def own_events(self) -> Iterable[type[Event]]:
        """Those that can happen with this content and set-up."""

    @abstractmethod
    def own_refusal(self, s: AState, move: OwnMove) -> str: ...

    @abstractmethod
    def own_notation(self, move: OwnMove) -> str: ...

    def own_to_act(self, s: AState) -> Seat:
        """While something waits that is no question of the language."""
        return self.runner.chooser(s) if self.runner.is_asking(s) else Seat(s.seat)

    def is_halted(self, s: AState) -> bool:
        """Whether all effects stop, as they do at least when the game is over."""
        return s.result is not None

    def has_begun(self, s: AState) -> bool:
        """Whether a position is past the game's own set-up, and so in a round."""
        return True

    def after_set_up(self, chain: Any) -> None:
        """Follows the designer's `setup`, in content that is not plain."""
        self.course.open_turn(chain)

    def space_name(self, space: int) -> str:
        assert self.parts.board is not None
        return self.parts.board.name(space)

    def space_in_words(self, space: int) -> str:
        """For players. A game whose board does not show its spaces' names describes them."""
        return self.space_name(space)

    # What a game calls.

    def blank(self, first: int) -> AState:
        """Each card lies in its deck in the order of the numbers, and each piece in a supply."""
        s = self._blank.copy()
        s.seat = s.first = s.last = first
        return s

    def hand_of(self, s: AState, seat: int) -> Hand:
        return s.places[self.hands[seat]]  # type: ignore[return-value]

    def solid_piece_on(self, s: State, space: int) -> int | None:
        return next((it for it in s.places[space] if it in self.solid_pieces), None)

    def marks_of(self, ground: Sequence[int]) -> str:
        """Each space's character, row by row, as shared steps have left a `State.ground`."""
        kinds = self.parts.inventory.space_kinds
        return "".join(kinds[it].mark for it in ground)

    def finish(self, s: AState, winners: Collection[int], reason: str) -> None:
        s.result = Result(tuple(winners), self.scores(s), reason)
        s.stack, s.question, s.stage = (), None, "over"

    def blinded(self, s: AState) -> tuple[AState, Rng]:
        """A copy for a bot that tries a move. It tells only what the seat to act can know."""
        return seen_by(self, s, self.to_act(s)), Rng.seeded(0)

    def tried(self, s: AState, move: OwnMove | Answer) -> AState:
        """What a move leaves, as far as the seat that makes it can tell."""
        after, rng = self.blinded(s)
        self.apply(after, rng, move, silent)
        return after

    @cached_property
    def texts(self) -> Texts:
        """Of the language's questions, and of the designer's own cards and pieces."""
        return Texts(self.script)

    def story(self, names: Sequence[str], team_name: Callable[[int], str] | None = None) -> Log:
        """The words for the model's events and endings, in a match of these players."""
        words, shows_names = self.space_in_words, self.shows_space_names
        return Log(self.script, self.parts, names, words, self.machine, team_name, shows_names)

    def set_off_piece(self, chain: Chain, trigger: str, piece: int, me: Seat) -> None:
        """The effects of a designer's piece, for one of `Equipment.piece_triggers`."""
        program = self.script.programs.get(self.parts.kind_of[piece])
        if program and trigger in program.by_trigger:
            self.runner.go_through(chain, Frame(key_of(program, trigger), (me, piece)))

    def after_paying(self, price: Price, s: AState, cause: Cause) -> AState | None:
        """A state to ask the next price of. None if this one is not met."""
        if not price.is_met(s, cause):
            return None
        if price.program is None:
            return s
        paid, work = s.copy(), self.machine.flow.work
        paid.stack, paid.question, left = (), None, work.left
        chain = self.chain_type(self, paid, Rng.seeded(0), silent)
        work.renew()
        try:
            self.runner.run(chain, price.program, cause)
            while paid.question:  # which things to pay with
                self.answer(chain, answers_to(paid.question)[0])
        except TroubleError:
            return None
        finally:
            work.left = left
        return paid

    def moves_of(self, s: State, seat: int) -> list[Any]:
        """No host has choices that are made together."""
        return []

    # The rules, as the app sees them.

    def start_aloud(self, rng: Rng, emit: Emit) -> AState:
        s = self.deal(rng)
        if not self.is_plain:
            self._with_steps(s, rng, emit, self._set_up)
        return s

    def _set_up(self, chain: Chain) -> None:
        self._shuffle_added_decks(chain.public, chain.rng)
        self.course.set_up(chain)
        self.runner.then(chain, _SET_UP, Cause(chain.public.seat, 0))

    def _shuffle_added_decks(self, s: AState, rng: Rng) -> None:
        for place in (it for deck in self.content.cards.decks for it in self.parts.members(deck)):
            self.handling.shuffle(s, rng, place)

    @cached_property
    def additions(self) -> Additions:
        added = (*self.content.game.counters, *self.content.game.marks)
        return Additions(self.machine, self.names, self.bridge.ownership, added)

    def arrange(self, position: Any, rng: Rng) -> AState:
        s, added = self._own_part(position, rng), position.added
        if self.is_plain and added is None:
            return s
        self._shuffle_added_decks(s, rng)
        if self.machine.setup and not (added and added.bare):
            self.additions.lay(s, self._as_set_up(s, rng), rng)
        self.additions.lay(s, added or Position(), rng)
        return s

    def _own_part(self, position: Any, rng: Rng) -> AState:
        s = self.lay_out(position, rng)
        if not self.is_plain and self.has_begun(s):
            self.course.place_in_round(s)
        return s

    def _as_set_up(self, s: AState, rng: Rng) -> Position:
        """Of the designer's `setup`, only what it does to their own additions."""
        after = s.copy()
        self._with_steps(after, rng, silent, self.course.set_up)
        self.answer_at_random(after, rng)
        return self.additions.described(after, s)

    def answer_at_random(self, s: AState, rng: Rng) -> None:
        for _ in range(_MOST_OPENING_CHOICES):
            if s.stack and not s.result:
                self.apply(s, rng, rng.choice(self.moves(s)), silent)

    def position_of(self, public: AState) -> Any | None:
        """No position gives the turn to a player who is out."""
        has_none = public.stack or public.result or public.seat in public.out
        position = None if has_none else self.describe(public)
        return position if self.is_plain or position is None else self.with_added(position, public)

    def with_added(self, position: Any, s: AState) -> Any:
        """The game's own part as it is written, and the rest as in this state."""
        try:
            base = self._own_part(position, Rng.seeded(0))
        except TabletopError:  # `arrange` will say why
            base = self.blank(s.seat)
        return structs.replace(position, added=self.additions.described(s, base))

    def face_down(self, public: AState) -> FaceDown:
        places: Any = [*map(list, public.places[:-1]), []]
        piles = {name: places[at] for at, name in self._face_down.items()}
        return FaceDown([places[at] for at in self._secret_hands], piles)

    def with_face_down(self, public: AState, cards: FaceDown) -> AState:
        s, piles = public.copy(), [(at, cards.piles[it]) for at, it in self._face_down.items()]
        for place, pile in (*zip(self._secret_hands, cards.hands, strict=True), *piles):
            s.places[place] = tuple(pile)
            for card in pile:
                s.where[card], s.owners[card] = place, public.owners[public.places[place][0]]
        return s

    def to_act(self, public: AState) -> Seat:
        if not public.stack:
            return public.seat  # type: ignore[return-value]
        return Seat(public.question.seat) if public.question else self.own_to_act(public)

    def moves(self, public: AState) -> Sequence[OwnMove | Answer]:
        if public.question:
            return answers_to(public.question)
        return () if public.result else self.own_moves(public)

    def refusal(self, public: AState, move: OwnMove | Answer) -> str:
        if public.result:
            return "The game is over."
        if public.question and isinstance(move, Answer) and move.at == public.question.frame.at:
            answer = DECLINE if move.value is None else (ANSWER, move.value)
            return str(self.bridge.reasons.of_an_answer(public, answer))
        if public.question:
            return "First answer the question: pick one of the things that are lit."
        if isinstance(move, Answer):
            return "There is nothing to choose now."
        return self.own_refusal(public, move)

    def apply(self, public: AState, rng: Rng, move: Any, emit: Emit) -> None:
        if isinstance(move, Answer):
            self._with_steps(public, rng, emit, lambda chain: self.answer(chain, move))
        else:
            self._with_steps(public, rng, emit, lambda _: self.make(public, rng, move, emit))

    def _with_steps(self, s: AState, rng: Rng, emit: Emit, begin: Callable[[Chain], None]) -> None:
        def whole_move(chain: Chain) -> None:
            begin(chain)
            self.runner.settle(chain)
            self.after_move(chain)
            if not (s.stack or s.result):
                self.course.close_move(chain)

        self.within_limits(self.chain_type(self, s, rng, emit), whole_move)

    def within_limits(self, chain: Chain, act: Callable[[Chain], None]) -> None:
        """Acts as far as the next question. Steps that would never end stop the game."""
        s = chain.public
        self.machine.flow.work.renew()
        s.actor = self.to_act(s)
        try:
            act(chain)
            self.runner.settle(chain)
        except TroubleError as error:
            s.result = Result((), (0,) * self.setup.seats, error.trouble, s.seat)
        if s.result or not s.stack:
            s.stack, s.question = (), None

    def after_move(self, chain: Any) -> None:
        """In content that is not plain, once all that can has acted. An `Answer` comes here too."""

    def answer(self, chain: Chain, answer: Answer) -> None:
        s = chain.public
        links: Any = s.stack[-1].values
        s.stack, chain.links = s.stack[:-1], max((chain.links, *links))
        self.machine.answer(s, None if chain.emit is silent else chain.emit, answer.value)
        self.runner.resume(chain, s.stack)

    def notation(self, move: OwnMove | Answer) -> str:
        if isinstance(move, Answer):
            return notation_of(self.script, self.names, move)
        return self.own_notation(move)

    def effects_name(self, program: int) -> str:
        return self.runner.programs[program].name

    def can_run(self, frame: Frame) -> bool:
        if frame.at != EFFECTS:
            return frame.at in self.machine.holds_things or super().can_run(frame)
        now, programs = Progress.of(frame), self.runner.programs
        return 0 <= now.program < len(programs) and 0 <= now.line < len(programs[now.program].lines)
