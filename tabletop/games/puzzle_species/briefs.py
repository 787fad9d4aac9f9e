"""One completed effect as an icon with a few words, for where its sentence has no room."""

from typing import NamedTuple

from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.wording import say
from tabletop.games.puzzle_species.content import STRENGTH, CardsFile, Effect, stat_word
from tabletop.games.puzzle_species.rules.conditions import CHANGES, OWN_COMBO, Conditions

# A brief's second line has room for about ten letters.
_BRIEF_TARGETS = {
    "buddies": "{@buddies}",
    "allies": "my others",
    "next": "next player",
    "others": "rivals",
    "rival": "one rival",
    "rival_combo": "one rival",
}
_BRIEF_TRIGGERS = {
    "attack": "attacking",
    "defend": "defending",
    "win": "if I win",
    "beaten": "if beaten",
    "score": "in pile",
    "turn_start": "next turns",
    "react": "in answer",
}


class Brief(NamedTuple):
    icon: str
    head: str  # such as "+2" or "Draw 1"
    stat: str | None  # whose icon follows the head
    tail: str  # to whom, or when
    is_counted: bool = False  # the head's number is multiplied by what the tail names

    def alone(self, mark: str = "") -> "Brief":
        """For where the tail has no room."""
        head = self.head.rstrip("0123456789 ") if self.is_counted else self.head
        return self._replace(head=head + mark)

    def __str__(self) -> str:
        if self.head.replace(" ", "").isalpha():  # such as "Needs", which its tail completes
            return f"{self.head} {self.tail}"
        head = {"+": "more", "=": "new", "×": "multiplied"}.get(self.head, self.head)
        return say(
            "{head}, {tail}", head=f"{head} {stat_word(self.stat or '')}".strip(), tail=self.tail
        )


class Briefs:
    def __init__(self, cards: CardsFile) -> None:
        self._cards, self._conditions = cards, Conditions(cards)

    def of(self, effect: Effect) -> Brief:
        amount, tail = effect.amount or 0, self._tail(effect)
        if effect.do == "cancel":
            return Brief(
                "effects/shield",
                "Cancel",
                None,
                "an attack" if effect.trigger == "defend" else "a play",
            )
        if effect.do not in CHANGES:
            verb = {"order": "Play", "discard": "Lose"}.get(effect.do, effect.do.capitalize())
            head = say("{verb} {amount}", verb=verb, amount=amount)
            return Brief(f"effects/{effect.do}", head, None, tail, bool(effect.per))
        icon = effect.do
        if effect.do == "add" and amount < 0:
            icon = "subtract"
        elif (effect.do, effect.to, effect.stat) == ("add", "allies", STRENGTH):
            icon = "aid"
        sign = change_sign(effect.do, amount)
        head = sign[0] if effect.buddies else sign
        return Brief(f"effects/{icon}", head, effect.stat, tail, bool(effect.per))

    def of_steps(self, icon: str, words: str, trigger: str) -> Brief:
        return Brief(icon, words, None, _BRIEF_TRIGGERS.get(trigger, "when played"))

    def with_phrases(self, word: Effect, written: Effect) -> Brief:
        """Of a change of a stat. `word` is what is left of the written effect without them."""
        brief = self.of(word)
        if isinstance(written.amount, str) or written.per != word.per:
            return brief._replace(tail="varies", is_counted=True).alone()
        return brief._replace(tail="at times" if written.to in (None, word.to) else "to some")

    def _tail(self, effect: Effect) -> str:
        """The one thing that a player most needs to know besides the head."""
        when, to, trigger = effect.when, effect.to or "", effect.trigger or ""
        colour = when.colour
        if colour and to in OWN_COMBO and self._cards.means_same(colour):
            if not effect.per:
                return "own colour"
            colour = "match"
        if trigger in ("turn_start", "react"):
            return _BRIEF_TRIGGERS[trigger]
        if effect.of:
            return say("by {stat}", stat=stat_word(effect.of))
        if effect.per or effect.buddies:
            if self._conditions.counts_buddies(effect):
                return say("per {colour}" if colour else "per {@buddy}", colour=colour)
            if effect.per == "combos":
                return say("per {@combos}")
            return say("per {what}", what=stat_word(effect.per or ""))
        if effect.source == "pile":
            return "off my pile" if to == "me" else "off a pile"
        if to == "target":
            return "my target" if trigger in ("attack", "win") else "attacker"
        if to in OWN_COMBO and trigger in _BRIEF_TRIGGERS:
            return _BRIEF_TRIGGERS[trigger]
        if to == "buddies" and when.stat in self._cards.stats:
            return "if high" if when.under is None else "if low"
        if to != "me":
            return say(_BRIEF_TARGETS[to])
        if colour:
            return say("with {colour}", colour=colour)
        if when != ALWAYS:
            return "at times"
        return "when played" if trigger == "play" else say("with {@buddy}")


def change_sign(do: str, amount: int) -> str:
    return say({"add": "{n:+}", "set": "={n}", "multiply": "×{n}"}[do], n=amount)
