"""Why a move is not allowed, for a player who has not read the rules."""

from collections import Counter

from tabletop.core.ids import Kind
from tabletop.core.wording import listed, say
from tabletop.games.puzzle_species.content import Creature
from tabletop.games.puzzle_species.rules.compiled import CompiledRules
from tabletop.games.puzzle_species.rules.grid import SIDE_NAMES, Needs, sides_of
from tabletop.games.puzzle_species.rules.programs import Programs
from tabletop.games.puzzle_species.rules.state import (
    Attack,
    Decline,
    Discard,
    Draw,
    Kinds,
    Move,
    Place,
    Play,
    PuzzleState,
)

NOT_HELD = "That card is not in your hand."
ONE_AT_A_TIME = "With {@Giants}, lay cards one at a time: as a new {@combo}, or at a free opening."

_JOINTS = ("socket", "tab", "socket", "tab")


def openings_text(creature: Creature, brief: bool = False) -> str:
    template = "{shape!a} {side} {joint}" if brief else "{shape!a} {joint} on the {side}"
    sides = zip(SIDE_NAMES, _JOINTS, sides_of(creature), strict=True)
    return listed(
        say(template, shape=shape, side=side, joint=joint) for side, joint, shape in sides if shape
    )


def needs_text(needs: Needs) -> str:
    return listed(
        say("{shape!a} {joint} on its {side}", shape=need, joint=joint, side=side)
        if need
        else say("its {side} closed", side=side)
        for side, joint, need in zip(SIDE_NAMES, _JOINTS, needs, strict=True)
        if need is not None
    )


def misfit(rules: CompiledRules, kinds: Kinds) -> str:
    """For two cards whose openings do not fit."""
    opens = [
        say("{name} has {openings}", name=card.name, openings=openings_text(card, brief=True))
        for card in rules.deck.creatures(dict.fromkeys(kinds))
    ]
    return say("They do not fit: {reasons}.", reasons=opens)


def refusal(rules: CompiledRules, programs: Programs, public: PuzzleState, move: Move) -> str:
    """The reason for a move that is known to be illegal, while no effect asks a question."""
    held = Counter(rules.deck.kind_of[card] for card in public.hands[rules.to_act(public)])
    if public.discards_due:
        if not isinstance(move, Discard):
            return "First discard a card: drop it on the discard pile."
        return _too_few(public) if held[move.kind] else NOT_HELD
    if public.attacker:
        if isinstance(move, Attack):
            return _of_attack(rules, public, move)
        if rules.values.must_attack:
            return say("Your new {@combo} can beat another, so it must attack.")
        return say("First attack with your new {@combo}, or choose not to.")
    match move:
        case Play(kinds):
            return _of_cards(rules, programs, public, held, kinds) or _of_play(rules, public, kinds)
        case Place(kind):
            return _of_cards(rules, programs, public, held, (kind,)) or _of_place(
                rules, public, move
            )
        case Attack() | Decline():
            return say("Only {@a combo} that you have just finished can attack.")
        case Discard():
            return "You discard only when a card tells you to."
        case Draw() if public.played:
            return "You have played a card, so you cannot draw in this turn."
        case Draw() if not public.deck:
            return "The deck is empty: play, or pass."
    if public.played:
        count = public.orders[public.seat]
        return say("You must play exactly {count:# card|# cards} this turn.", count=count)
    if isinstance(move, Draw) or not public.deck:
        full = rules.values.full_hand
        return say("With {full} or more cards, you must play if you can.", full=full)
    return "Play or draw before you end your turn."


def _too_few(public: PuzzleState) -> str:
    count = public.orders[public.seat]
    return say("That would leave you too few cards to play {count} this turn.", count=count)


def _of_cards(
    rules: CompiledRules, programs: Programs, public: PuzzleState, held: Counter[Kind], kinds: Kinds
) -> str | None:
    if Counter(kinds) - held:
        return NOT_HELD
    for creature in rules.deck.creatures(kinds):
        if creature.not_first_turn and public.first_round:
            return say("{name} cannot be played in your first turn.", name=creature.name)
    return programs.refusal(public, kinds)


def _of_play(rules: CompiledRules, public: PuzzleState, kinds: Kinds) -> str:
    if rules.giants:
        return say(ONE_AT_A_TIME)
    order = public.orders[public.seat]
    if order and len(kinds) != order:
        message = "You were ordered to play {order:one card alone|# joined cards}, or else to draw."
        return say(message, order=order)
    if len(kinds) != (order or 2):
        return say("{@A combo} is two cards that fit: drop one card on another.")
    if rules.grid.arrangements[kinds] is not None:
        return say("{objection}.", objection=rules.deck.objection(kinds, finished=True))
    if len(kinds) > 2:
        return "Those cards do not join up: the middle one needs an opening for each of the others."
    return misfit(rules, kinds)


def _of_place(rules: CompiledRules, public: PuzzleState, move: Place) -> str:
    if not rules.giants:
        return say("Without {@Giants}, {@a combo} is played whole and never grows.")
    if not move.combo:
        return _too_few(public)
    found = public.find(move.combo)
    if found is None or found[0] != public.seat:
        return say("You can add cards only to your own {@combos}.")
    combo = found[1]
    if combo.finished:
        return say("That {@combo} is finished: it has no free opening.")
    spots = rules.grid.spots(combo.cards)
    spot = next((spot for spot in spots if spot[:2] == (move.x, move.y)), None)
    if spot is None:
        return "A new card must join a free opening."
    if move.kind not in spot.fitting:
        return say("That does not fit: a card there needs {needs}.", needs=needs_text(spot.needs))
    finishes = len(spots) == 1 and move.kind in spot.closing
    if finishes and public.finished_one:
        return say("You can finish only one {@combo} in a turn.")
    objection = rules.deck.objection((*rules.deck.kinds_of(combo), move.kind), finishes)
    return say("{objection}.", objection=objection) if objection else _too_few(public)


def _of_attack(rules: CompiledRules, public: PuzzleState, move: Attack) -> str:
    found = public.find(move.combo)
    if found is None or found[0] == public.seat:
        return say("Attack {@a combo} of another player.")
    kinds = rules.deck.kinds_of(public.own(public.attacker))
    power, health = rules.fights.duel(public, kinds, public.attacker, *found)
    if power > health:
        return say("Keep one of the beaten {@combo}'s own cards.")
    message = "Too tough: your {@strength} of {power} must be more than its {@health} of {health}."
    return say(message, power=power, health=health)
