"""What each kind of card does, worked out once from its effects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec import structs

from tabletop.core.components.deck import Deck
from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.effects.runner import Program, Runner
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card, Kind
from tabletop.games.real_one.content import AnyCard, BonusCard, CardsFile, RealOneEffect, RuleValues
from tabletop.games.real_one.rules.routes import Stroke, stroke_of
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE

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

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def moment(self) -> str | None:
        """The trigger that uses it up."""
        return self.use.program.trigger if self.use else None

    @property
    def is_kept(self) -> bool:
        return any(trigger != TAKE for trigger in self.programs)


class Cards:
    def __init__(self, file: CardsFile, values: RuleValues, runner: Runner) -> None:
        lists: dict[str, Sequence[AnyCard]] = {BONUS: file.bonus, DISADVANTAGE: file.disadvantage}
        self.deck = deck = Deck(lists)
        self.kind_of = deck.kind_of
        self.kinds = [
            _compiled(entry.longhand(), name, values, runner)
            for entry, name in zip(deck.entries, deck.list_of, strict=True)
        ]
        self.of = [self.kinds[kind] for kind in deck.kind_of]  # by card
        self.in_deck = {name: deck.cards_in(name) for name in lists}
        self.moment = [kind.moment for kind in self.of]  # by card
        self.act_while_held = any({LAND, PASS_OVER} & set(kind.programs) for kind in self.of)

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

    def shuffle_all(self, hidden: Hidden) -> None:
        for name in (BONUS, DISADVANTAGE):
            hidden.piles[name] = self.in_deck[name][:]
            hidden.rng.shuffle(hidden.piles[name])


def _compiled(entry: AnyCard, deck: str, values: RuleValues, runner: Runner) -> CardKind:
    words = runner.vocabulary
    effects = [words.completed(effect, deck) for effect in entry.effects]
    spent = [effect for effect in effects if effect.trigger in SPENDING]
    put_on = _put_on(words, spent) if spent else None
    if put_on and _picks_me(spent[0]):  # that piece is picked already
        partner = partner_of(spent[0]) if spent[0].do == "swap" else None
        effects[effects.index(spent[0])] = structs.replace(spent[0], to="me", partner=partner)
    programs = runner.compile(entry.name, deck, effects, quiet=(TAKE, *SPENDING))
    use = _use(words, programs[spent[0].trigger or ""], put_on, values) if spent else None
    is_free = isinstance(entry, BonusCard) and bool(entry.free)
    return CardKind(entry, deck, effects, programs, use, is_free)


def _put_on(words: Vocabulary, effects: Sequence[RealOneEffect]) -> str | None:
    """None where no effect needs a `me`, and where aiming the first effect gives one."""
    first, *rest = effects
    is_needed_later = any(_needs_me(words, effect) for effect in rest)
    if _picks_me(first):
        return first.to if _needs_me(words, first) or (first.may and is_needed_later) else None
    return "my_piece" if _needs_me(words, first) or is_needed_later else None


def _use(words: Vocabulary, program: Program, put_on: str | None, values: RuleValues) -> Use:
    first, *rest = effects = [line.effect for line in program.lines]
    # A move that aims the first effect cannot also decline it, and go on with the rest.
    is_certain = not (first.may and rest)
    picks = first.to in (*OWN_PICKS, *ENEMY_PICKS) and first.do not in TEAM_ACTIONS
    aims = picks and is_certain and not put_on
    names_swimmer = aims or (put_on and is_certain and first.to == "me")
    stroke = stroke_of(first, values) if names_swimmer else None
    needs_me = any(_needs_me(words, effect) for effect in effects)
    is_plain = aims and first.to in OWN_PICKS and first.when == ALWAYS
    is_whole = not rest and not first.per and (bool(stroke) or (aims and not program.lines[0].ask))
    return Use(program, first, put_on, aims, stroke, needs_me, is_plain, is_whole)


def _picks_me(first: RealOneEffect) -> bool:
    """A first effect that picks one of the holder's pieces makes that piece `me`."""
    return first.to in OWN_PICKS and first.do not in TEAM_ACTIONS and first.partner != "me"


def _needs_me(words: Vocabulary, effect: RealOneEffect) -> bool:
    """Whether it matters which piece is `me`. What is counted for a whole team needs none."""
    asks_about_me = effect.to == "me" or effect.when.whose == "me"
    counted = words.measure(effect.per) if effect.per else None
    return (
        (effect.to == "me" and effect.do not in TEAM_ACTIONS)
        or effect.partner == "me"
        or (asks_about_me and words.is_about_a_piece(effect.when))
        or (counted is not None and not counted.of_side)
    )


def partner_of(effect: RealOneEffect) -> str:
    """Whom a swap is `with`, where the designer does not say."""
    if effect.partner:
        return effect.partner
    if effect.to != "me" and effect.trigger not in SPENDING:
        return "me"
    return "my_piece" if (effect.to or "").endswith("piece") else "my_follower"
