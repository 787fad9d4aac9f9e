"""One sentence on what is good about a move."""

from collections.abc import Sequence

from tabletop.core.effects.programs import Choose
from tabletop.core.effects.sentences import whole_text_of
from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.ids import Seat, Space
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.rules.beasts import beasts_at, strength_of
from tabletop.games.spooky_strategy.rules.compiled import CompiledRules
from tabletop.games.spooky_strategy.rules.moves import foes_at, spoils
from tabletop.games.spooky_strategy.rules.state import Attack, Move, Spare, SpookyState, Steal, Walk

_KILL_AND_TAKE = (
    "You win the fight and take a part that you lack, and you are left with {left} {@DEF:left}."
)
_KILL = "It sends a rival back to the centre, and you are left with {left} {@DEF:left}."
_WEAR_DOWN = "It wears a rival down, and you are left with {left} {@DEF:left}."


def explain(rules: CompiledRules, public: SpookyState, move: Move) -> str:
    match move:
        case Walk(to):
            return _explain_walk(rules, public, to)
        case Attack(seat):
            return _explain_fights(rules, public, (seat,))
        case Steal():
            return say("It brings you one part nearer to a whole {@monster}.")
        case Spare():
            return "Your victim keeps a part that a rival would have to fight for."
        case Choose(option) if question := rules.runner.question(public):
            if option is None:
                return say("{source} would do you no good now.", source=question.program.name)
            return say("It makes the most of {source}.", source=question.program.name)
    return "Every turn begins with a roll."


def _explain_walk(rules: CompiledRules, public: SpookyState, to: Space) -> str:
    board = rules.terrain(public).board
    if to in board.reds:
        part = board.reds[to]
        if not rules.piles(public)[part]:
            return "Nobody can attack you on a red space."
        template = "It gives you the {part} that you lack, and you are safe there."
        if rules.held(public, public.seat) >> part & 1:
            template = "A spare {part} adds its stats, and keeps it from your rivals."
        return say(template, part=rules.deck.parts[part])
    if foes := foes_at(rules, public, to):
        return _explain_fights(rules, public, foes)
    if met := beasts_at(rules, public, to):
        is_deadly = rules.monster(public, public.seat).atk >= strength_of(rules, public, met[0])[1]
        template = "You kill the {beast}." if is_deadly else "It wears the {beast} down."
        return say(template, beast=rules.parts.kind(met[0]).name)
    if to in board.greens:
        return "A stat card makes you stronger on the way."
    if (kind := board.special.get(to)) and kind.effects:
        text = whole_text_of(rules.vocabulary, kind, SPACE)
        return say("It is {name!a}. {text}", name=kind.name, text=text)
    return "It leaves you well placed for the next part that you need."


def _explain_fights(rules: CompiledRules, public: SpookyState, foes: Sequence[Seat]) -> str:
    mine, monsters = (
        rules.monster(public, public.seat),
        {it: rules.monster(public, it) for it in foes},
    )
    victims = [seat for seat in foes if monsters[seat].defence <= mine.atk]
    template = _KILL if victims else _WEAR_DOWN
    if any(spoils(rules, public, public.seat, seat) for seat in victims):
        template = _KILL_AND_TAKE
    return say(template, left=max(0, mine.defence - sum(monsters[seat].atk for seat in foes)))
