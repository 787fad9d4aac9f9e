"""What the move that uses a card up has to say, worked out from the card's effects."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import structs

from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.effects.programs import Program
from tabletop.core.effects.vocabulary import STEPS
from tabletop.games.real_one.content import AnyCard, RealOneEffect, RuleValues
from tabletop.games.real_one.rules.routes import Stroke, stroke_of
from tabletop.language.hosting.passages import Passage
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.language.hosting.writing import WORD

PLAY, TAKE, LAND, PASS_OVER = "play", "take", "land", "pass"
TURN_START = "turn_start"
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


def put_on_for(
    words: HostVocabulary, spent: Sequence[RealOneEffect], holder: str, is_needed_later: bool
) -> str | None:
    """None where no effect needs a `me`, and where aiming the first effect gives one."""
    if not spent:
        return "my_piece" if is_needed_later else None
    first, *rest = spent
    is_needed_later |= any(_needs_me(words, effect, holder) for effect in rest)
    if picks_me(first):
        return (
            first.to if _needs_me(words, first, holder) or (first.may and is_needed_later) else None
        )
    return "my_piece" if _needs_me(words, first, holder) or is_needed_later else None


def needs_me_besides(
    words: HostVocabulary, entry: AnyCard, holder: str, lasting: Sequence[RealOneEffect]
) -> bool:
    """For a card's price, or for its effects in later turns."""
    is_priced_by_me = _reads_me(words, words.passages.of_price(entry, holder), holder)
    return is_priced_by_me or any(_needs_me(words, it, holder) for it in lasting)


def use_of(
    words: HostVocabulary, program: Program, put_on: str | None, is_needed_later: bool
) -> Use:
    first, *rest = effects = [line.effect for line in program.lines]
    # A move that aims the first effect cannot also decline it, and go on with the rest.
    is_certain = not (first.may and rest)
    picks = first.to in (*OWN_PICKS, *ENEMY_PICKS) and first.do not in TEAM_ACTIONS
    aims = picks and is_certain and not put_on
    names_swimmer = aims or (put_on and is_certain and first.to == "me")
    values: RuleValues = words.content.game.rules
    stroke = stroke_of(first, values) if names_swimmer and not first.per else None
    needs_me = is_needed_later or any(_needs_me(words, it, program.holder) for it in effects)
    is_plain = aims and first.to in OWN_PICKS and first.when == ALWAYS
    is_whole = not rest and not first.per and (bool(stroke) or (aims and not program.lines[0].ask))
    return Use(program, first, put_on, aims, stroke, needs_me, is_plain, is_whole)


def picks_me(first: RealOneEffect) -> bool:
    """A first effect that picks one of the holder's pieces makes that piece `me`."""
    return first.to in OWN_PICKS and first.do not in TEAM_ACTIONS and first.other != "me"


def _needs_me(words: HostVocabulary, effect: RealOneEffect, holder: str) -> bool:
    """Whether it matters which piece is `me`. What is counted for a whole team needs none."""
    if effect.do == STEPS:
        return _reads_me(words, words.passages.of_effects([effect], holder), holder)
    asks_about_me = effect.to == "me" or effect.when.whose == "me"
    counted = words.measure(effect.per) if effect.per else None
    return (
        (effect.to == "me" and effect.do not in TEAM_ACTIONS)
        or effect.other == "me"
        or (asks_about_me and words.is_about_a_piece(effect.when))
        or (counted is not None and not counted.of_side)
    )


def _reads_me(words: HostVocabulary, passage: Passage | None, holder: str) -> bool:
    """Of steps as they are compiled, with routines, `words` and unsaid targets written out."""
    if passage is None:
        return False
    steps = [it for top in passage.steps for it in top.steps()]
    phrases = [it for step in steps for it in step.phrases()]
    phrases += [guard.test for guard in passage.block.guards]
    parts = [it for phrase in phrases for it in phrase.parts()]
    own = [
        structs.replace(it.value.effect, to=None) if "to" in it.parts else it.value.effect
        for it in steps
        if it.do == WORD
    ]
    own += [  # of a condition or a count, only its `when` and `per` matter
        structs.replace(it.value.effect, do="draw", other=None)
        for it in parts
        if it.op == WORD and not it.value.of_things
    ]
    is_named = any(it.op == "variable" and it.value is passage.piece for it in parts)
    return is_named or any(_needs_me(words, it, holder) for it in own)


def partner_of(effect: RealOneEffect) -> str:
    """Whom a swap is `with`, where the designer does not say."""
    if effect.other:
        return effect.other
    if effect.to != "me" and effect.trigger not in SPENDING:
        return "me"
    return "my_piece" if (effect.to or "").endswith("piece") else "my_follower"
