"""SPYral's words for effects: each trigger, target and action, declared once."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import ClassVar

from msgspec import structs

from tabletop.core.effects.vocabulary import SPACE, Action, Fact, Holder, Target, Trigger
from tabletop.core.events import Event
from tabletop.core.wording import capitalised, say
from tabletop.games.spyral import faults, phrases
from tabletop.games.spyral.content import DECK, MOST_SHIELDS, Content, RuleValues, SpyralEffect
from tabletop.games.spyral.rules import actions, events, hands, measures
from tabletop.games.spyral.rules.actions import simply
from tabletop.games.spyral.rules.board import ANY, BEARINGS, COMPASS_POINTS
from tabletop.games.spyral.rules.card_kinds import LASTING
from tabletop.games.spyral.rules.equipment import equipment_of
from tabletop.language.hosting import reactions
from tabletop.language.hosting.equipment import Equipment
from tabletop.language.hosting.vocabulary import HostVocabulary

_HOLDERS = (
    Holder(DECK, "a card", ("play", *LASTING, reactions.REACT)),
    Holder(SPACE, "a space", ("land", "pass", "enter", "turn_start")),
)
_TRIGGERS = (
    Trigger("play", "the card is played"),
    Trigger(
        "land",
        "{@a spy} ends a move there, or is pushed there; on a card, each time your {@spy} does",
        "each time your {@spy} lands, until the end of your next {turns:turn|# turns}",
        "when {@a spy} lands here",
    ),
    Trigger("pass", "{@a spy} walks over it without stopping", "when {@a spy} passes over"),
    Trigger(
        "enter", "{@a spy} lands on it or passes over it", "when {@a spy} lands here or passes over"
    ),
    Trigger(
        "turn_start",
        "the turn of the {@spy}'s {@team} begins",
        "at the start of {turns:your next turn|each of your next # turns}",
        "when {@a spy} starts its {@team}’s turn here",
    ),
    reactions.TRIGGER,
)
_TARGETS = (
    Target(
        "me",
        "your {@spy}, or the one on the space",
        "your {@spy}",
        actions.my_spy,
        "",
        "that {@spy}",
    ),
    Target(
        "rival",
        "the other {@spy}",
        "the other {@spy}",
        actions.other_spy,
        hostile=True,
        phrase="the rival player",
    ),
    Target(
        "both",
        "your {@spy}, and then the other",
        "each {@spy}",
        actions.both_spies,
        one="{@a spy}",
        phrase="me and the rival player",
    ),
)
_ANYONE = ("me", "rival", "both")
_AMOUNT = {"amount": 1}
_TRAP_EVENTS: dict[str, Sequence[type[Event]]] = {
    "mine": (events.MineLaid, events.MineHit),
    "laser": (events.LaserLaid, events.LaserHit),
}


class SpyralVocabulary(HostVocabulary):
    own_refusals: ClassVar = {"reverse": "two teams take turns, so there is no order to turn round"}
    lasting_triggers: ClassVar = {DECK: LASTING}

    def is_word(self, effect: SpyralEffect) -> bool:
        """The game's own `draw` and `discard` know only teams, and a phrase may name a player."""
        is_for_a_player = effect.do in ("draw", "discard") and not self.is_target(effect.to)
        return super().is_word(effect) and not is_for_a_player

    def as_cost(self, effect: SpyralEffect) -> SpyralEffect:
        """Life that is paid goes past any shield."""
        if effect.do == "hurt" and effect.to in (None, "me"):
            return structs.replace(effect, do="subtract", stat="life", to=None)
        return effect

    def equip(self) -> Equipment:
        return equipment_of(self.content)

    def own_brief(self, effect: SpyralEffect) -> tuple[str, str] | None:
        """An arrow stands only for a way that is the same for every spy."""
        if effect.do != "move" or effect.direction in COMPASS_POINTS:
            return None
        holes = structs.asdict(effect) | {"amount": effect.amount or 1}
        return "spyral/footprints", capitalised(say(phrases.move_in_brief(effect), **holes))

    def name_of_me(
        self, effect: SpyralEffect, named: Sequence[SpyralEffect], holder: str
    ) -> str | None:
        if all(each.to == "me" for each in named):
            return None
        return say("the {@spy} that set this off" if holder == SPACE else "your {@spy}")


def vocabulary_of(content: Content) -> SpyralVocabulary:
    places = {fact.name: fact for fact in measures.places(content)}
    return SpyralVocabulary(
        content,
        SpyralEffect,
        _HOLDERS,
        _TRIGGERS,
        _TARGETS,
        (*_actions(content.game.rules, places), reactions.CANCELLING),
        measures.MEASURES,
        places.values(),
        measures.holdings(content),
        measures.colours(),
        choices={
            "direction": (*BEARINGS, *COMPASS_POINTS, ANY),
            "trap": ("mine", "laser", ANY),
            "onto": (ANY, "suitcase", *places),
        },
    )


def _shield_events(effect: SpyralEffect) -> Sequence[type[Event]]:
    gained = events.HitShield if effect.hits else events.MadeSafe if effect.turns else events.Shield
    return gained, events.Shielded


def _actions(values: RuleValues, places: Mapping[str, Fact]) -> Iterator[Action]:
    yield Action(
        "move",
        "walks {@a spy}, with pushes and {@traps}",
        phrases.move,
        actions.move,
        "effects/move",
        0.5,
        _ANYONE,
        {"direction": "forward", "distance": None, "amount": None},
        amounts=(1, 30),
        ask=actions.ask_way,
        check=faults.move_faults,
        brief=phrases.move_in_brief,
    )
    yield Action(
        "turn",
        "turns {@a spy} on the spot",
        phrases.turn,
        actions.turn,
        "effects/turn",
        0.2,
        _ANYONE,
        {"direction": ANY},
        ask=actions.ask_way,
        check=faults.turn_faults,
        fits=actions.fits_turn,
        brief=phrases.turn_in_brief,
        events=(events.Spin,),
    )
    yield Action(
        "swap",
        "makes the two {@spies} change places",
        "swap the two {@spies’} places",
        simply(actions.swap),
        "effects/swap",
        0,
        ("me", "rival"),
        fits=actions.fits_swap,
        events=(events.Swap,),
    )
    yield Action(
        "teleport",
        "puts {@a spy} on a free space",
        partial(phrases.teleport, places),
        simply(actions.teleport),
        "effects/teleport",
        0.8,
        _ANYONE,
        {"onto": None, "distance": None, "amount": None},
        amounts=(1, 30),
        ask=actions.ask_destination,
        check=faults.teleport_faults,
        brief="teleport",
        events=(events.Teleport,),
    )
    yield Action(
        "heal",
        "gives {@life:many} back, up to the full amount",
        "give {target} back {amount} {@life:amount}",
        simply(actions.heal),
        "effects/heal",
        1,
        _ANYONE,
        _AMOUNT,
        opposite="hurt",
        brief="heal {amount}",
        fits=actions.fits_heal,
        events=(events.Heal,),
    )
    yield Action(
        "hurt",
        "takes {@life:many}",
        "take {amount} {@life:amount} from {target}",
        simply(actions.hurt),
        "effects/hurt",
        -1,
        _ANYONE,
        _AMOUNT,
        opposite="heal",
        brief="hurt {amount}",
        events=(events.Hurt,),
    )
    yield Action(
        "shield",
        "stops the next `amount` of damage, the whole of the next `hits`, or all for `turns`",
        phrases.shield,
        actions.shield,
        "effects/shield",
        1,
        _ANYONE,
        {"amount": None, "hits": None, "turns": None},
        amounts=(1, MOST_SHIELDS),
        check=faults.shield_faults,
        fits=actions.fits_shield,
        brief=phrases.shield_in_brief,
        events=_shield_events,
    )
    yield Action(
        "lay",
        "lays {@a trap} near {@a spy}; `amount` stacks them, for more damage",
        partial(phrases.lay, values),
        actions.lay,
        "effects/lay",
        0.3,
        _ANYONE,
        {"trap": "mine", **_AMOUNT},
        ask=actions.ask_place,
        check=faults.lay_faults,
        brief=phrases.lay_in_brief,
        events=lambda it: _TRAP_EVENTS[it.trap],
        note="{@A trap} hurts either {@team}, and is gone once it goes off.",
    )
    yield Action(
        "clear",
        "removes a stack of {@traps}, from anywhere or within `distance`",
        phrases.clear,
        simply(actions.clear),
        "effects/clear",
        0.3,
        _ANYONE,
        {"trap": ANY, "distance": None, **_AMOUNT},
        ask=actions.ask_trap,
        check=faults.clear_faults,
        brief="clear{amount:| #}",
        events=(events.TrapCleared,),
    )
    yield Action(
        "drop",
        "makes a carrier drop the {@suitcase} where it stands",
        "make {target} drop the {@suitcase}",
        simply(actions.drop),
        "effects/drop",
        -1.5,
        _ANYONE,
        fits=actions.fits_drop,
    )
    yield Action(
        "draw",
        "adds cards to the hand of {@a team}'s player, who keeps the larger hand",
        phrases.draw,
        hands.on_hand(hands.draw),
        "effects/draw",
        1,
        _ANYONE,
        _AMOUNT,
        amounts=(1, 9),
        opposite="discard",
        brief="draw {amount}",
    )
    yield Action(
        "discard",
        "takes cards from that hand for good: you pick your own, and others go at random",
        phrases.discard,
        hands.on_hand(hands.discard),
        "effects/discard",
        -1,
        _ANYONE,
        _AMOUNT,
        amounts=(1, 9),
        opposite="draw",
        ask=hands.ask_card,
        brief="discard {amount}",
        events=(events.Discard,),
    )
