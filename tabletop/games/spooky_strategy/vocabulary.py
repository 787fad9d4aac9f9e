"""The words of Spooky Strategy's effects. Its actions are in action_words.py."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec import structs

from tabletop.core.effects.vocabulary import (
    SPACE,
    AnEffect,
    Cause,
    Chain,
    Holder,
    Target,
    Trigger,
)
from tabletop.core.wording import say
from tabletop.games.spooky_strategy import phrases
from tabletop.games.spooky_strategy.action_words import FIGHTING, MOMENTS, STAY, actions_of
from tabletop.games.spooky_strategy.conditions import MEASURES, holdings, place_facts, place_words
from tabletop.games.spooky_strategy.content import HELD, STAT_KEYS, Content, SpookyEffect
from tabletop.games.spooky_strategy.rules.actions import ANY_PART, IN_A_FIGHT
from tabletop.games.spooky_strategy.rules.compiled import THIS_CARD
from tabletop.games.spooky_strategy.rules.equipment import equipment_of
from tabletop.games.spooky_strategy.rules.state import STAT_PILE
from tabletop.games.spooky_strategy.rules.words import lingers
from tabletop.language.hosting.equipment import Equipment
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.language.tree import Path

_WOUNDING = ("heal", "hurt")
_PAID_WITH = {STAT_PILE: "cards in my stash", ANY_PART: "cards in my monster"}

_HOLDERS = (
    Holder("body", "{@a body part}", (*MOMENTS, HELD)),
    Holder("stat", "a stat card", (*MOMENTS, HELD)),
    Holder(SPACE, "a space", ("land", "turn_start", *FIGHTING, "pass", "roll", STAY)),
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
    Trigger(STAY, "for as long as {@a pawn} is on the space", "while you are here", standing=True),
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
        triggers=(*FIGHTING, "pass"),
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
        triggers=MOMENTS,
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
    own_refusals: ClassVar = {"sow": "it has no pits; use put or advance"}
    lasting_triggers: ClassVar = dict.fromkeys(("body", "stat"), ("turn_start",))

    def equip(self) -> Equipment:
        return equipment_of(self.content)

    def lasts(self, effect: SpookyEffect, holder: str) -> bool:
        return lingers(effect, holder)

    def own_opening(self, effect: SpookyEffect, holder: str) -> str | None:
        template = "at the start of {turns:your next turn|each of your next # turns}"
        return template if lingers(effect, holder) else None

    def faults_of_steps(self, effect: SpookyEffect, holder: str) -> list[tuple[Path, str]]:
        inside = [it for it in effect.steps_inside() if self.is_word(it) and it.turns]
        if any(lingers(structs.replace(it, trigger="turn_start"), STAT_PILE) for it in inside):
            return [((), "put turns beside `trigger: turn_start`, and not on a step inside")]
        return super().faults_of_steps(effect, holder)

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
        return icon, say(phrases.brief_stat_change(effect), amount=effect.amount)


def vocabulary_of(content: Content) -> HostVocabulary:
    parts, places = content.board.parts, place_words(content)
    return SpookyVocabulary(
        content,
        SpookyEffect,
        _HOLDERS,
        _TRIGGERS,
        _TARGETS,
        actions_of(places),
        MEASURES,
        place_facts(places),
        holdings(content),
        choices={
            "stat": STAT_KEYS,
            "place": list(places),
            "card": [STAT_PILE, ANY_PART, *parts, THIS_CARD],
        },
    )
