"""What the move that uses a card up has to say, worked out from the card's effects."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import structs

from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.effects.programs import Program
from tabletop.core.effects.vocabulary import STEPS
from tabletop.core.wording import folded
from tabletop.games.real_one.content import AnyCard, RealOneEffect, RuleValues
from tabletop.games.real_one.rules.routes import Stroke, stroke_of
from tabletop.language.hosting.vocabulary import HostVocabulary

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
    words: HostVocabulary, spent: Sequence[RealOneEffect], is_needed_later: bool
) -> str | None:
    """None where no effect needs a `me`, and where aiming the first effect gives one."""
    if not spent:
        return "my_piece" if is_needed_later else None
    first, *rest = spent
    is_needed_later |= any(_needs_me(words, effect) for effect in rest)
    if picks_me(first):
        return first.to if _needs_me(words, first) or (first.may and is_needed_later) else None
    return "my_piece" if _needs_me(words, first) or is_needed_later else None


def needs_me_besides(
    words: HostVocabulary, entry: AnyCard, lasting: Sequence[RealOneEffect]
) -> bool:
    """For a card's price, or for its effects in later turns."""
    is_priced_by_me = _speaks_of_me(words, entry.when, entry.cost)
    return is_priced_by_me or any(_needs_me(words, it) for it in lasting)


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
    needs_me = is_needed_later or any(_needs_me(words, effect) for effect in effects)
    is_plain = aims and first.to in OWN_PICKS and first.when == ALWAYS
    is_whole = not rest and not first.per and (bool(stroke) or (aims and not program.lines[0].ask))
    return Use(program, first, put_on, aims, stroke, needs_me, is_plain, is_whole)


def picks_me(first: RealOneEffect) -> bool:
    """A first effect that picks one of the holder's pieces makes that piece `me`."""
    return first.to in OWN_PICKS and first.do not in TEAM_ACTIONS and first.other != "me"


def _needs_me(words: HostVocabulary, effect: RealOneEffect) -> bool:
    """Whether it matters which piece is `me`. What is counted for a whole team needs none."""
    if effect.do == STEPS:
        written = effect.effects
        return _steps_need_me(words, written, frozenset()) or _count_on_me(words, written)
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
            own = structs.replace(own, do="draw", other=None)  # only its `when` and `per` count
        if (
            _speaks_of_me(words, step)
            or _needs_me(words, own)
            or _steps_need_me(words, inner, routines | {routine or ""})
        ):
            return True
    return False


def _count_on_me(words: HostVocabulary, written: Sequence[RealOneEffect]) -> bool:
    """A piece's mark or counter with no target is `me`'s, unless an outer step has an `it`."""
    games = words.equipment.declared, words.content.game
    entries = (it for game in games for it in (*game.counters.items(), *game.marks.items()))
    of_pieces = {folded(name) for name, entry in entries if entry.of == "piece"}
    for step in written:
        name = step.name if step.do in ("mark", "unmark") else step.stat
        inner = [*step.otherwise, *(it for option in step.options for it in option)]
        inner += () if step.do in ("each", "pick") else step.effects
        if name and folded(name) in of_pieces and not (step.to or step.what):
            return True
        if inner and _count_on_me(words, inner):
            return True
    return False


def _speaks_of_me(words: HostVocabulary, *written: object) -> bool:
    """Outright, or through the designer's own `words`."""
    text, meanings = _spelt(repr(written)), dict(words.content.game.words)
    while used := [it for it in meanings if re.search(rf"\b{re.escape(_spelt(it))}\b", text)]:
        text += "".join(f" {_spelt(meanings.pop(it))}" for it in used)
    return "this piece" in text


def _spelt(text: str) -> str:
    return text.lower().replace("_", " ")


def partner_of(effect: RealOneEffect) -> str:
    """Whom a swap is `with`, where the designer does not say."""
    if effect.other:
        return effect.other
    if effect.to != "me" and effect.trigger not in SPENDING:
        return "me"
    return "my_piece" if (effect.to or "").endswith("piece") else "my_follower"
