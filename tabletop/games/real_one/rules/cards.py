"""What each kind of card does, worked out once from its effects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tabletop.core.components.deck import Deck
from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.effects.runner import Program, Runner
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
    on_own_piece: bool  # the move names the piece that is `me`
    aims: bool  # the move names the target of the first effect
    stroke: Stroke | None  # and the path that this piece swims
    is_plain: bool  # it is played on a picked piece, with no condition to meet
    is_whole: bool  # the move says all: there is one effect, and nothing left to ask or count

    @property
    def strikes(self) -> Stroke | None:
        """Its stroke, if a piece of the holder can attack with it."""
        is_own = self.first.to not in ENEMY_PICKS
        return self.stroke if self.stroke and self.stroke.attacks and is_own else None


@dataclass(frozen=True, slots=True)
class CardKind:
    entry: AnyCard  # in longhand
    deck: str
    effects: Sequence[RealOneEffect]  # completed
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
    programs = runner.compile(entry.name, deck, entry.effects, quiet=(TAKE, *SPENDING))
    effects = [runner.vocabulary.completed(effect, deck) for effect in entry.effects]
    spending = next((programs[trigger] for trigger in SPENDING if trigger in programs), None)
    is_free = isinstance(entry, BonusCard) and bool(entry.free)
    use = _use(spending, values) if spending else None
    return CardKind(entry, deck, effects, programs, use, is_free)


def _use(program: Program, values: RuleValues) -> Use:
    first, *rest = (line.effect for line in program.lines)
    # A first effect that picks one of the holder's pieces makes that piece `me` for the rest.
    picks = first.to in (*OWN_PICKS, *ENEMY_PICKS) and not picks_a_team(first)
    names_me = picks and first.to in OWN_PICKS
    on_own_piece = _needs_me(first) or (not names_me and any(map(_needs_me, rest)))
    aims = picks and not on_own_piece
    names_swimmer = aims or (on_own_piece and first.to == "me")
    stroke = stroke_of(first, values) if names_swimmer else None
    is_plain = aims and first.to in OWN_PICKS and first.when == ALWAYS
    is_whole = not rest and not first.per and (bool(stroke) or (aims and not program.lines[0].ask))
    return Use(program, first, on_own_piece, aims, stroke, is_plain, is_whole)


def picks_a_team(effect: RealOneEffect) -> bool:
    """Its target is picked in name only: any piece of that team would do as well as another."""
    has_no_test = effect.when == ALWAYS or effect.when.whose == "me"
    return effect.do in TEAM_ACTIONS and effect.to in (*OWN_PICKS, *ENEMY_PICKS) and has_no_test


def _needs_me(effect: RealOneEffect) -> bool:
    is_about_me = effect.when != ALWAYS and (effect.to == "me" or effect.when.whose == "me")
    befalls_me = effect.to == "me" and effect.do not in TEAM_ACTIONS
    return is_about_me or befalls_me or bool(effect.per) or effect.partner == "me"
