"""The words of Spooky Strategy's effects. What they do is in rules/actions.py."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import structs

from tabletop.core.effects.vocabulary import (
    SPACE,
    Action,
    AnEffect,
    Cause,
    Chain,
    Holder,
    Target,
    Trigger,
)
from tabletop.core.wording import say
from tabletop.games.spooky_strategy import wording
from tabletop.games.spooky_strategy.conditions import MEASURES, holdings, place_facts, place_words
from tabletop.games.spooky_strategy.content import HELD, STAT_KEYS, Content, SpookyEffect
from tabletop.games.spooky_strategy.rules import actions
from tabletop.games.spooky_strategy.rules.actions import ANY_PART, IN_A_FIGHT
from tabletop.games.spooky_strategy.rules.components import THIS_CARD
from tabletop.games.spooky_strategy.rules.equipment import equipment_of
from tabletop.games.spooky_strategy.rules.state import STAT_PILE, SpookyState
from tabletop.games.spooky_strategy.wording import about_cards, mine_or_theirs
from tabletop.language.hosting.equipment import Equipment
from tabletop.language.hosting.vocabulary import HostVocabulary

_STAY = "stay"
_FIGHTING = ("attack", "defend", "fight", "kill", "die")
_MOMENTS = ("take", "turn_start", *_FIGHTING, "land", "pass", "roll")
_ANYONE = ("me", "foe", "rival", "others")
_RIVALS = ("rival", "foe", "others")
_WOUNDING = ("heal", "hurt")
_PAID_WITH = {STAT_PILE: "cards in my stash", ANY_PART: "cards in my monster"}

_HOLDERS = (
    Holder("body", "{@a body part}", (*_MOMENTS, HELD)),
    Holder("stat", "a stat card", (*_MOMENTS, HELD)),
    Holder(SPACE, "a space", ("land", "turn_start", *_FIGHTING, "pass", "roll", _STAY)),
)
_TRIGGERS = (
    Trigger("take", "the card is drawn or stolen", "when you take this"),
    Trigger(
        "land",
        "{@a pawn} ends a walk on the space; on a card, its holder ends any walk",
        "after each walk",
        "when you stop here",
    ),
    Trigger(
        "pass",
        "{@a pawn} walks through the space; on a card, its holder walks through {@a pawn}",
        "when you walk through {@a pawn}",
        "when you walk through",
    ),
    Trigger(
        "turn_start",
        "its holder, or {@a pawn} on it, begins a turn",
        "as your turn begins",
        "when your turn begins here",
    ),
    Trigger(
        "roll", "the dice are rolled, before the walk", "after you roll", "after you roll here"
    ),
    Trigger("fight", "attacking or attacked, before the blows", "in a fight", "in a fight here"),
    Trigger(
        "attack", "attacking, before the blows", "when you attack", "when you attack from here"
    ),
    Trigger(
        "defend",
        "attacked, before the blows",
        "when you are attacked",
        "when you are attacked here",
    ),
    Trigger(
        "kill", "the foe dies, before a part is taken", "when you kill", "when you kill from here"
    ),
    Trigger("die", "killed, once back at the centre", "after you die", "after you die here"),
    Trigger(HELD, "for as long as the card is held", "while you hold this", standing=True),
    Trigger(_STAY, "for as long as {@a pawn} is on the space", "while you are here", standing=True),
)


def _rivals(chain: Chain, cause: Cause) -> Sequence[int]:
    others, out = chain.rules.order.others[cause.me], chain.public.out
    return [seat for seat in others if seat not in out] if out else others


_TARGETS = (
    Target(
        "me",
        "the card's holder, or the {@pawn} on the space",
        "you",
        lambda chain, cause: (cause.me,),
        whose="your",
        is_you=True,
    ),
    Target(
        "foe",
        "the other side of the fight, or the {@pawn} that is walked through",
        "your foe",
        lambda chain, cause: () if cause.other is None else (cause.other,),
        triggers=(*_FIGHTING, "pass"),
        hostile=True,
        phrase="the foe",
    ),
    Target(
        "rival",
        "another player, whom I pick",
        "a rival",
        _rivals,
        picked=True,
        what="seat",
        triggers=_MOMENTS,
        hostile=True,
        one="a rival",
    ),
    Target(
        "others",
        "every other player",
        "each rival",
        _rivals,
        hostile=True,
        one="a rival",
    ),
)


class SpookyVocabulary(HostVocabulary):
    def equip(self) -> Equipment:
        return equipment_of(self.content)

    def completed_word(self, effect: AnEffect, holder: str) -> AnEffect:
        """A change that is timed or optional cannot be a standing one, so it acts on taking."""
        if effect.trigger is None and (effect.turns or effect.may) and effect.to != "foe":
            effect = structs.replace(effect, trigger=self.holders[holder].triggers[0])
        if effect.do == "skip_turn" and effect.turns:  # another word for its amount
            effect = structs.replace(effect, amount=effect.turns, turns=None)
        return super().completed_word(effect, holder)

    def as_cost(self, effect: SpookyEffect) -> SpookyEffect:
        """DEF is paid as it is lost, and the cards that pay are stat cards unless it says."""
        if effect.do == "hurt":
            return structs.replace(effect, do="subtract", stat="def")
        if effect.do == "discard" and self.is_word(effect):
            what = _PAID_WITH.get(effect.card or STAT_PILE, f"{effect.card} cards in my monster")
            return structs.replace(effect, card=None, what=(what,), amount=effect.amount or 1)
        return effect

    def ignored(self, effect: SpookyEffect, holder: str) -> Iterator[tuple[str, str]]:
        whole = self.completed(effect, holder)
        if effect.do == "skip_turn" and effect.turns and effect.amount not in (None, effect.turns):
            yield "amount", "turns already says how many are missed, so this is ignored; keep one"
        if effect.card == THIS_CARD and whole.amount != 1:
            yield "amount", "this is one card, so the amount is ignored; remove it"
        if whole.stat == "sp" and whole.trigger in IN_A_FIGHT and not whole.turns:
            yield "stat", "SP counts for nothing in a fight; add turns, or choose atk or def"
        if (whole.trigger, whole.to) == ("kill", "foe") and (whole.stat or whole.do in _WOUNDING):
            yield "to", "a victim's stats start afresh, so this is undone; choose another target"

    def own_brief(self, effect: SpookyEffect) -> tuple[str, str] | None:
        """A gain shows its stat, since a plus sign stands for a stat card here."""
        if effect.do != "add":
            return None
        is_loss = (effect.amount or 0) < 0
        icon = "effects/subtract" if is_loss else f"spooky-strategy/icon/{effect.stat}"
        return icon, say(wording.brief_stat_change(effect), amount=effect.amount)


def vocabulary_of(content: Content) -> HostVocabulary:
    parts, places = content.board.parts, place_words(content)
    return SpookyVocabulary(
        content,
        SpookyEffect,
        _HOLDERS,
        _TRIGGERS,
        _TARGETS,
        [*_stat_actions(), *_card_actions(), *_pawn_actions(places)],
        MEASURES,
        place_facts(places),
        holdings(content),
        choices={
            "stat": STAT_KEYS,
            "place": list(places),
            "card": [STAT_PILE, ANY_PART, *parts, THIS_CARD],
        },
    )


def _faults(effect: SpookyEffect, holder: str) -> Iterator[tuple[str, str]]:
    if effect.turns and effect.trigger in (HELD, _STAY):
        yield "turns", "this holds all the time; remove turns, or choose another trigger"
    if holder == SPACE and effect.trigger == "pass" and effect.to == "foe":
        yield "to", "nobody is a foe when a pawn walks through a space; choose another target"
    is_own_card = effect.do == "discard" and effect.to == "me" and holder != SPACE
    if effect.card == THIS_CARD and not is_own_card:
        yield "card", "this is only for a card that its holder discards; choose stat or part"


def _action(
    name: str, about: str, words: str | wording.Words, build: Any, worth: float, **more: Any
) -> Action:
    more.setdefault("targets", _ANYONE)
    # The usual icon for harm is a bolt of lightning, which stands for SP here.
    icon = "spooky-strategy/icon/hurt" if name == "hurt" else f"effects/{name}"
    return Action(name, about, words, build, icon, worth, check=_faults, **more)


def _always(deed: actions.Deed) -> Callable[[Any, Any], actions.Deed]:
    return lambda rules, effect: deed


def _stat_actions() -> Iterator[Action]:
    for name, about, worth, amount, amounts in (
        ("add", "adds to a stat, or lowers it", 0.6, 1, (-20, 20)),
        ("set", "gives a stat a new value", 0.1, None, (0, 20)),
        ("multiply", "multiplies a stat", 0.6, 2, (0, 5)),
    ):
        yield _action(
            name,
            about,
            wording.stat_change,
            actions.change_stat,
            worth,
            keys={"turns": None} if amount is None else {"amount": amount, "turns": None},
            needs={"stat": "atk", "amount": 5} if amount is None else {"stat": "atk"},
            triggers=(*_MOMENTS, HELD, _STAY),
            trigger=HELD,
            amounts=amounts,
            brief=wording.brief_stat_change,
        )
    yield _action(
        "heal",
        "gives lost {@DEF} back",
        mine_or_theirs(
            "heal {amount} lost {@DEF:amount}", "heal {amount} of {whose} lost {@DEF:whose}"
        ),
        _always(actions.heal),
        0.5,
        keys={"amount": 1},
        opposite="hurt",
        fits=lambda rules, public, effect, who: public.numbers[rules.wounds[who]] > 0,
        brief="heal {amount}",
    )
    yield _action(
        "hurt",
        "takes {@DEF} away, down to 0. Only a fight kills",
        mine_or_theirs("lose {amount} {@DEF:amount}", "make {target} lose {amount} {@DEF:amount}"),
        _always(actions.hurt),
        -0.6,
        keys={"amount": 1},
        opposite="heal",
        fits=lambda rules, public, effect, who: public.numbers[rules.defence[who]] > 0,
        brief="−{amount} {@DEF:amount}",
    )


def _holds_any(rules: Any, public: SpookyState, effect: SpookyEffect, who: int) -> bool:
    return bool((rules.boosts if effect.card == STAT_PILE else rules.cards)(public, who))


def _pile_holds_any(rules: Any, public: SpookyState, effect: SpookyEffect, who: int) -> bool:
    parts = rules.deck.parts
    return effect.card not in parts or rules.piles(public)[parts.index(effect.card)] > 0


def _card_actions() -> Iterator[Action]:
    usual: dict[str, Any] = {"keys": {"amount": 1, "card": STAT_PILE}, "amounts": (1, 5)}
    yield _action(
        "draw",
        "takes the top card of a pile",
        about_cards("draw CARDS", "let {target} draw CARDS"),
        actions.draw,
        1.2,
        ask=actions.draw_ask,
        fits=_pile_holds_any,
        brief="draw {amount}",
        **usual,
    )
    yield _action(
        "steal",
        "takes a card of my choice from the target; {@a body part} only if I lack it",
        about_cards("", "steal CARDS from {target}"),
        _always(actions.steal),
        -1.6,
        targets=_RIVALS,
        ask=actions.steal_ask,
        fits=_holds_any,
        **usual,
    )
    yield _action(
        "discard",
        "makes the target give up a card of their choice; a part goes back under its pile",
        about_cards("discard CARDS", "make {target} discard CARDS"),
        _always(actions.discard),
        -1.1,
        ask=actions.discard_ask,
        fits=_holds_any,
        **usual,
    )


def _pawn_actions(places: Mapping[str, str]) -> Iterator[Action]:
    yield _action(
        "teleport",
        "puts {@a pawn} on a free space of my choice, which then acts on it",
        wording.teleport(places),
        _always(actions.teleport),
        0.5,
        keys={"place": "anywhere"},
        ask=actions.teleport_ask,
    )
    yield _action(
        "swap",
        "makes my {@pawn} and the target's change places. Neither space acts",
        "swap places with {target}",
        _always(actions.swap),
        -0.5,
        targets=("rival", "foe"),
    )
    yield _action(
        "roll_again",
        f"gives another roll and walk, up to {actions.MOST_EXTRA_ROLLS} in a turn",
        mine_or_theirs(
            "get {amount:an extra roll|# extra rolls}",
            "give {target} {amount:an extra roll|# extra rolls}",
        ),
        _always(actions.roll_again),
        1.5,
        keys={"amount": 1},
        amounts=(1, actions.MOST_EXTRA_ROLLS),
        fits=lambda rules, public, effect, who: actions.rolls_left(rules, public, who) > 0,
    )
    yield _action(
        "skip_turn",
        "makes the target miss their next turn",
        mine_or_theirs(
            "miss {amount:a turn|# turns}", "make {target} miss {amount:a turn|# turns}"
        ),
        _always(actions.skip_turn),
        -1.8,
        keys={"amount": 1, "turns": None},
        amounts=(1, 3),
        brief="miss {amount:a turn|# turns}",
    )
