"""What each kind of card does, worked out once from its effects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from tabletop.core.components.deck import Deck
from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.effects.runner import Program
from tabletop.core.effects.vocabulary import STEPS
from tabletop.core.ids import Card, Kind, Seat
from tabletop.games.real_one.content import AnyCard, BonusCard, RealOneEffect, RuleValues
from tabletop.games.real_one.rules.equipment import ACTING, DECKS, DRAWN, KEPT_IN
from tabletop.games.real_one.rules.routes import Stroke, stroke_of
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE, SEATS, Race
from tabletop.language.hosting.bridge import Bridge, Price
from tabletop.language.hosting.runner import Runner
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.model.inventory import DISCARDS
from tabletop.model.parts import Parts

PLAY, TAKE, LAND, PASS_OVER = "play", "take", "land", "pass"
RIVAL_TURN, SECOND_MOVE = HANDED_OVER = ("rival_turn", "second_move")  # the opponent decides
SPENDING = (PLAY, *HANDED_OVER)  # these use a card up, and a move sets them off

OWN_PICKS = ("my_piece", "my_follower")
ENEMY_PICKS = ("enemy_piece", "enemy_follower")
TEAM_ACTIONS = ("draw", "discard", "extra_move", "revive")  # any piece stands for its team


@dataclass(frozen=True, slots=True)
class Use:
    """The effects that use a card up, and what the move that sets them off has to say."""

    program: Program
    first: RealOneEffect
    put_on: str | None  # the move names the piece that is `me`, from those that this word means
    aims: bool  # the move names the target of the first effect
    stroke: Stroke | None  # and the path that this piece swims
    needs_me: bool  # it cannot be used without a piece to be `me`
    is_plain: bool  # it is played on a picked piece, with no condition to meet
    is_whole: bool  # the move says all: there is one effect, and nothing left to ask or count

    @property
    def pieces(self) -> str | None:
        """The word for those among which the move names one, if it does."""
        return self.first.to if self.aims else self.put_on

    @property
    def strikes(self) -> Stroke | None:
        """Its stroke, if a piece of the holder can attack with it."""
        is_own = self.first.to not in ENEMY_PICKS
        return self.stroke if self.stroke and self.stroke.attacks and is_own else None


@dataclass(frozen=True, slots=True)
class CardKind:
    entry: AnyCard  # in longhand
    deck: str
    effects: Sequence[RealOneEffect]  # completed, and naming the piece that it is put on as `me`
    programs: Mapping[str, Program]  # by trigger
    use: Use | None
    is_free: bool
    price: Price | None = None

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def moment(self) -> str | None:
        """The trigger that uses it up."""
        return self.use.program.trigger if self.use else None

    @property
    def is_kept(self) -> bool:
        """So is a card with no effects, such as a key."""
        return not self.programs or any(trigger != TAKE for trigger in self.programs)


class Cards:
    """Each kind of card, and where the cards lie."""

    def __init__(self, words: HostVocabulary, runner: Runner, parts: Parts) -> None:
        file = words.content.cards
        lists: dict[str, Sequence[AnyCard]] = {BONUS: file.bonus, DISADVANTAGE: file.disadvantage}
        self.deck = deck = Deck(lists)
        self.kind_of = deck.kind_of
        self.kinds = [
            _compiled(entry.longhand(), name, words, runner)
            for entry, name in zip(deck.entries, deck.list_of, strict=True)
        ]
        self.of = [self.kinds[kind] for kind in deck.kind_of]  # by card
        self.moment = [kind.moment for kind in self.of]  # by card
        self.act_while_held = any({LAND, PASS_OVER} & set(kind.programs) for kind in self.of)
        self.piles = {deck: parts.members(name)[0] for deck, name in DECKS.items()}
        self.kept_in = {deck: parts.members(name) for deck, name in KEPT_IN.items()}  # by seat
        self.hands, self.setbacks = self.kept_in[BONUS], self.kept_in[DISADVANTAGE]
        self.discards, self.acting_place = parts.members(DISCARDS)[0], parts.members(ACTING)[0]
        self.drawn_places = parts.members(DRAWN)

    def price_with(self, bridge: Bridge) -> None:
        """After all else is compiled, since saves hold the numbers of programs."""
        self.kinds[:] = [replace(it, price=bridge.price(it.entry, it.deck)) for it in self.kinds]
        self.of[:] = [self.kinds[kind] for kind in self.kind_of]

    def held(self, state: Race, seat: Seat) -> tuple[Card, ...]:
        """Its bonus cards."""
        return state.places[self.hands[seat]]  # type: ignore[return-value]

    def waiting(self, state: Race, seat: Seat) -> tuple[Card, ...]:
        """Its disadvantage cards that have yet to act."""
        return state.places[self.setbacks[seat]]  # type: ignore[return-value]

    def lying(self, state: Race, place: int) -> tuple[Card, ...]:
        return state.places[place]  # type: ignore[return-value]

    def used(self, state: Race, deck: str) -> list[Card]:
        return [it for it in self.lying(state, self.discards) if self.of[it].deck == deck]

    def acting(self, state: Race) -> Card | None:
        """The card that takes this turn's second move."""
        cards = state.places[self.acting_place]
        return cards[0] if cards else None  # type: ignore[return-value]

    def shown(self, state: Race) -> tuple[Seat, Card] | None:
        """The card that a seat has just drawn, and holds up for both to see."""
        drawn = ((seat, it) for seat in SEATS for it in self.lying(state, self.drawn_places[seat]))
        return next(drawn, None)

    def use_of(self, kind: Kind) -> Use:
        use = self.kinds[kind].use
        assert use is not None
        return use

    def first(self, cards: Sequence[Card], moment: str, fresh: Sequence[Card] = ()) -> Card | None:
        """A card waits out the turn in which it was drawn."""
        for card in cards:
            if self.moment[card] == moment and card not in fresh:
                return card
        return None


def _compiled(entry: AnyCard, deck: str, words: HostVocabulary, runner: Runner) -> CardKind:
    effects = [words.completed(effect, deck) for effect in entry.effects]
    spent = [effect for effect in effects if effect.trigger in SPENDING]
    put_on = _put_on(words, spent, entry) if spent else None
    if put_on and _picks_me(spent[0]):  # that piece is picked already
        partner = partner_of(spent[0]) if spent[0].do == "swap" else None
        effects[effects.index(spent[0])] = structs.replace(spent[0], to="me", other=partner)
    programs = runner.compile(entry.name, deck, effects, quiet=(TAKE, *SPENDING))
    use = _use(words, programs[spent[0].trigger or ""], put_on, entry) if spent else None
    is_free = isinstance(entry, BonusCard) and bool(entry.free)
    return CardKind(entry, deck, effects, programs, use, is_free)


def _put_on(words: HostVocabulary, effects: Sequence[RealOneEffect], entry: AnyCard) -> str | None:
    """None where no effect needs a `me`, and where aiming the first effect gives one."""
    first, *rest = effects
    is_needed_later = any(_needs_me(words, effect) for effect in rest)
    is_needed_later |= _speaks_of_me(entry.when, entry.cost)
    if _picks_me(first):
        return first.to if _needs_me(words, first) or (first.may and is_needed_later) else None
    return "my_piece" if _needs_me(words, first) or is_needed_later else None


def _use(words: HostVocabulary, program: Program, put_on: str | None, entry: AnyCard) -> Use:
    first, *rest = effects = [line.effect for line in program.lines]
    # A move that aims the first effect cannot also decline it, and go on with the rest.
    is_certain = not (first.may and rest)
    picks = first.to in (*OWN_PICKS, *ENEMY_PICKS) and first.do not in TEAM_ACTIONS
    aims = picks and is_certain and not put_on
    names_swimmer = aims or (put_on and is_certain and first.to == "me")
    values: RuleValues = words.content.game.rules
    stroke = stroke_of(first, values) if names_swimmer and not first.per else None
    needs_me = any(_needs_me(words, effect) for effect in effects)
    needs_me |= _speaks_of_me(entry.when, entry.cost)
    is_plain = aims and first.to in OWN_PICKS and first.when == ALWAYS
    is_whole = not rest and not first.per and (bool(stroke) or (aims and not program.lines[0].ask))
    return Use(program, first, put_on, aims, stroke, needs_me, is_plain, is_whole)


def _picks_me(first: RealOneEffect) -> bool:
    """A first effect that picks one of the holder's pieces makes that piece `me`."""
    return first.to in OWN_PICKS and first.do not in TEAM_ACTIONS and first.other != "me"


def _needs_me(words: HostVocabulary, effect: RealOneEffect) -> bool:
    """Whether it matters which piece is `me`. What is counted for a whole team needs none."""
    if effect.do == STEPS:
        return _steps_need_me(words, effect.effects, frozenset())
    asks_about_me = effect.to == "me" or effect.when.whose == "me"
    counted = words.measure(effect.per) if effect.per else None
    return (
        (effect.to == "me" and effect.do not in TEAM_ACTIONS)
        or effect.other == "me"
        or (asks_about_me and words.is_about_a_piece(effect.when))
        or (counted is not None and not counted.of_side)
    )


def _steps_need_me(
    words: HostVocabulary, written: Sequence[RealOneEffect], routines: frozenset[str]
) -> bool:
    """`routines` are those that these steps are inside of."""
    for step in written:
        routine = words.routine_named(step.do)
        inner = [*step.effects, *step.otherwise, *(it for option in step.options for it in option)]
        if routine and routine not in routines:
            inner += words.content.game.routines[routine]
        own = words.own_part(structs.replace(step, to=step.to or "me"))
        if not words.is_word(step):
            own = structs.replace(own, to=None, other=None)
        if (
            _speaks_of_me(step)
            or _needs_me(words, own)
            or _steps_need_me(words, inner, routines | {routine or ""})
        ):
            return True
    return False


def _speaks_of_me(*written: object) -> bool:
    return "this piece" in repr(written).lower().replace("_", " ")


def partner_of(effect: RealOneEffect) -> str:
    """Whom a swap is `with`, where the designer does not say."""
    if effect.other:
        return effect.other
    if effect.to != "me" and effect.trigger not in SPENDING:
        return "me"
    return "my_piece" if (effect.to or "").endswith("piece") else "my_follower"
