"""The effects that befall a hand, and what they ask."""

from collections.abc import Callable

from tabletop.core.effects.vocabulary import Act, Ask, Cause
from tabletop.core.hidden import Hand
from tabletop.core.ids import Kind, Seat
from tabletop.games.spyral.content import SpyralEffect
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.actions import can_act_on
from tabletop.games.spyral.rules.cards import draw_one, hand_limit, lay_down, will_draw
from tabletop.games.spyral.rules.compiled import CompiledRules, SpyChain
from tabletop.games.spyral.rules.options import FIRST_KIND
from tabletop.games.spyral.rules.state import (
    Mission,
    Team,
)


def _seat_of(public: Mission, cause: Cause, team: Team) -> Seat:
    return cause.seat if team == cause.me else public.seat_for(team)


def on_hand(deed: Callable[[SpyChain, Seat, int, int | None], None]) -> Callable[..., Act]:
    """For an action that befalls a hand: the player's own, or the other team's next."""

    def act(chain: SpyChain, cause: Cause, team: Team, amount: int, option: int | None) -> None:
        if can_act_on(chain, team):
            deed(chain, _seat_of(chain.public, cause, team), amount, option)

    return lambda rules, effect: act


def draw(chain: SpyChain, seat: Seat, amount: int, option: int | None) -> None:
    """One card is left over, for the draw that follows a play."""
    rules, public = chain.rules, chain.public
    room = hand_limit(public, seat) - len(rules.hand_of(public, seat))
    left = len(public.places[rules.pile]) + len(public.places[rules.discards])
    for _ in range(min(amount, room, left - 1)):
        draw_one(chain, seat)
        chain.emit(events.Draw(seat, is_extra=True))


def _spare_cards(public: Mission, seat: Seat, hand: Hand) -> int:
    """A seat keeps its last card, unless it is about to draw another."""
    return len(hand) - (not will_draw(public, seat))


def discard(chain: SpyChain, seat: Seat, amount: int, option: int | None) -> None:
    """The card that was picked, or cards at random."""
    rules, public = chain.rules, chain.public
    for _ in range(min(amount, _spare_cards(public, seat, rules.hand_of(public, seat)))):
        kinds = [rules.deck.kind_of[card] for card in rules.hand_of(public, seat)]
        if option is None:
            index = chain.rng.below(len(kinds))
        else:
            index = kinds.index(Kind(option - FIRST_KIND))
        chain.emit(events.Discard(seat, lay_down(chain, seat, index)))


def ask_card(effect: SpyralEffect) -> Ask | None:
    def options(
        rules: CompiledRules, public: Mission, hand: Hand, cause: Cause, team: Team
    ) -> list[int]:
        if public.is_off_board(team) or _spare_cards(public, cause.seat, hand) < 1:
            return []
        return [FIRST_KIND + kind for kind in rules.deck.kinds_among(hand)]

    ask = Ask("card", "pick a card to discard", options, secret=True, repeats=True)
    return ask if effect.to == "me" else None
