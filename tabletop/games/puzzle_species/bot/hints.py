"""What is good about a move, in one or two sentences."""

from tabletop.core.effects.programs import Choose
from tabletop.core.wording import say
from tabletop.games.puzzle_species.bot.evaluation import Evaluation
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.puzzle_species.rules.state import (
    Attack,
    Decline,
    Discard,
    Draw,
    Move,
    Place,
    Play,
    PuzzleState,
)


def explain(rules: PuzzleRules, evaluation: Evaluation, public: PuzzleState, move: Move) -> str:
    species = rules.deck.entries
    match move:
        case Play(kinds):
            names = [species[kind].name for kind in kinds]
            return say("Play {names}. {why}", names=names, why=_laying(rules, public, move))
        case Place(kind, combo):
            template = "Add {name} at the ring. {why}" if combo else "Start with {name}. {why}"
            return say(template, name=species[kind].name, why=_laying(rules, public, move))
        case Attack(_, keep):
            points = evaluation.link(public.piles[public.seat], keep)
            template = (
                "Attack, and keep {name}: it pairs with your top card for {points}."
                if points
                else "Attack, and keep {name}: your next catch can pair with it."
            )
            return say(template, name=species[keep].name, points=points)
        case Decline():
            return "Do not attack: your pile is better off as it is."
        case Discard(kind):
            return say("Discard {name}: you will miss it least.", name=species[kind].name)
        case Draw():
            return say("Draw two: you get better {@combos}, and the others no new target.")
        case Choose(None):
            return "Decline: this effect would do you no good now."
        case Choose():
            return "Use the effect: here it does you the most good."
    if public.played:
        return "End your turn: your other cards are worth more later."
    return "Pass: nothing that you can play would help you."


def _laying(rules: PuzzleRules, public: PuzzleState, move: Play | Place) -> str:
    after = rules.tried(public, move)
    if (found := after.find(after.latest)) is None:
        return "It is worth playing for its effects."
    combo = found[1]
    if not combo.finished:
        free = len(rules.grid.spots(combo.cards))
        return say("That leaves {free:# opening|# openings} to close.", free=free)
    if after.attacker:
        kinds = rules.deck.kinds_of(combo)
        power = rules.fights.power(after, kinds, combo.number)
        if beaten := len(rules.fights.beaten(after, kinds, combo.number, power)):
            return say(
                "With {@strength} {power}, it beats {n:# {@combo}|# {@combos}}.",
                power=power,
                n=beaten,
            )
    return say("It beats nothing now, and defends with {@health} {health}.", health=combo.defence)
