"""Why a move is not allowed, for a player who has not read the rules."""

from collections import Counter
from typing import TYPE_CHECKING

from tabletop.core.hidden import Hand
from tabletop.core.wording import counted, listed
from tabletop.games.puzzle_species.card_text import needs_text, openings_text
from tabletop.games.puzzle_species.state import (
    Attack,
    Decline,
    Discard,
    Draw,
    Kind,
    Kinds,
    Move,
    Place,
    Play,
    Public,
)

if TYPE_CHECKING:
    from tabletop.games.puzzle_species.rules import PuzzleRules

NOT_HELD = "That card is not in your hand."
ONE_AT_A_TIME = "With Giants, lay cards one at a time: on your mat, or at a free opening."


def refusal(rules: "PuzzleRules", public: Public, hand: Hand, move: Move) -> str:
    """The reason for a move that is known to be illegal."""
    held = Counter(rules.deck.kind_of[card] for card in hand)
    if public.ending:
        return "The game is over."
    if public.to_discard:
        if not isinstance(move, Discard):
            return "First discard a card: drop it on the discard pile."
        return _too_few(public) if held[move.kind] else NOT_HELD
    if public.attacker:
        if isinstance(move, Attack):
            return _of_attack(rules, public, move)
        return "First attack with your new combo, or choose not to."
    match move:
        case Play(kinds):
            return _of_cards(rules, public, held, kinds) or _of_play(rules, public, kinds)
        case Place(kind):
            return _of_cards(rules, public, held, (kind,)) or _of_place(rules, public, move)
        case Attack() | Decline():
            return "Only a combo that you have just finished can attack."
        case Discard():
            return "You discard only when a card tells you to."
        case Draw() if public.played:
            return "You have played a card, so you cannot draw in this turn."
        case Draw():
            return f"With {rules.values.full_hand} or more cards, you must play if you can."
    if public.played:
        return f"You must play exactly {counted(public.orders[public.seat], 'card')} this turn."
    return "Play or draw before you end your turn."


def _too_few(public: Public) -> str:
    return f"That would leave you too few cards to play {public.orders[public.seat]} this turn."


def _of_cards(
    rules: "PuzzleRules", public: Public, held: Counter[Kind], kinds: Kinds
) -> str | None:
    if Counter(kinds) - held:
        return NOT_HELD
    for creature in rules.deck.creatures(kinds):
        if creature.not_first_turn and public.first_round:
            return f"{creature.name} cannot be played in your first turn."
    return None


def _of_play(rules: "PuzzleRules", public: Public, kinds: Kinds) -> str:
    if rules.giants:
        return ONE_AT_A_TIME
    order = public.orders[public.seat]
    if order and len(kinds) != order:
        how = "one card alone" if order == 1 else f"{order} joined cards"
        return f"You were ordered to play {how} this turn, or else to draw."
    if len(kinds) != (order or 2):
        return "A combo is two cards that fit: drop one card on another."
    cards = rules.deck.creatures(kinds)
    if rules.grid.arrangements[kinds] is not None:
        return f"{rules.deck.objection(kinds, finished=True)}."
    if len(cards) > 2:
        return "Those cards do not join up: the middle one needs an opening for each of the others."
    opens = [f"{card.name} has {openings_text(card, brief=True)}" for card in cards]
    return f"They do not fit: {listed(dict.fromkeys(opens))}."


def _of_place(rules: "PuzzleRules", public: Public, move: Place) -> str:
    if not rules.giants:
        return "Without Giants, a combo is played whole and never grows."
    if not move.combo:
        return _too_few(public)
    found = public.find(move.combo)
    if found is None or found[0] != public.seat:
        return "You can add cards only to your own combos."
    combo = found[1]
    if combo.finished:
        return "That combo is finished: it has no free opening."
    spots = rules.grid.spots[combo.cards]
    spot = next((spot for spot in spots if spot[:2] == (move.x, move.y)), None)
    if spot is None:
        return "A new card must join a free opening."
    if move.kind not in spot.fitting:
        return f"That does not fit: a card there needs {needs_text(spot.needs)}."
    finishes = len(spots) == 1 and move.kind in spot.closing
    if finishes and public.finished_one:
        return "You can finish only one combo in a turn."
    objection = rules.deck.objection((*rules.deck.kinds(combo), move.kind), finishes)
    return f"{objection}." if objection else _too_few(public)


def _of_attack(rules: "PuzzleRules", public: Public, move: Attack) -> str:
    found = public.find(move.combo)
    if found is None or found[0] == public.seat:
        return "Attack a combo of another player."
    power, defence = rules.options.attack_power(public), found[1].defence
    if power > defence:
        return "Keep one of the beaten combo's own cards."
    return f"Too tough: your strength of {power} must be more than its health of {defence}."
