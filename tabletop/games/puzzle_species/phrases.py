"""One completed effect in words: the condition and the deed of its sentence."""

from typing import NamedTuple

from msgspec import structs

from tabletop.core.effects.clauses import range_of
from tabletop.core.effects.grammar import ALWAYS, Condition
from tabletop.core.wording import say
from tabletop.games.puzzle_species.content import CardsFile, Effect, stat_word
from tabletop.games.puzzle_species.rules.conditions import (
    CHANGES,
    STANDING,
    Conditions,
    Subject,
    leaves_a_mark,
    rounds_of,
)

_SEATS = {
    "me": "you",
    "next": "the next player",
    "others": "each other player",
    "rival": "a player of your choice",
}
_COMBOS = {
    "allies": "each of your other {@combos}",
    "next": "each of the next player’s {@combos}",
    "others": "each {@combo} of the other players",
    "rival_combo": "a rival {@combo} of your choice",
}
_CANCEL_A_PLAY = "cancel its effects and its attack"
_COUNTS = {
    "hand": "card in your hand",
    "pile": "card in your pile",
    "combos": "{@combo} that you have",
}
_HAVING = {
    "hand": "{range} cards in hand",
    "pile": "{range} cards in the pile",
    "combos": "{range} {@combos}",
}


class Named(NamedTuple):
    """A target that a phrase names, in words."""

    words: str
    is_a_card: bool


class Phrases:
    def __init__(self, cards: CardsFile) -> None:
        self._cards, self._conditions = cards, Conditions(cards)
        self._names = {it.name.lower(): it.name for deck in cards.lists().values() for it in deck}

    def condition(self, effect: Effect) -> str:
        when, conditions = effect.when, self._conditions
        subject, clauses = conditions.subject(effect), []
        if conditions.is_buddy_count(when.stat):
            clauses.append(say("I have {range} {@buddies}", range=range_of(when)))
        if subject is Subject.TARGET:
            if effect.to in ("target", "next") and not self._names_combos(effect):
                clauses += self._about_target(effect)
        elif conditions.is_seat_count(when.stat):
            clauses.append(say("you have {things}", things=self._having(when)))
        if subject is Subject.MY_COMBO and (features := self._features(when)):
            clauses.append(say("my {@combo} has {features}", features=features))
        if subject is Subject.BUDDIES:
            if conditions.needs_a_buddy(effect) and self._must_say_buddy(effect):
                clauses.append(
                    say("I have {buddy!a}", buddy=self._described(say("{@buddy}"), when))
                )
            if when.holds:
                clauses.append(
                    say("I have {buddy!a}", buddy=self._held(when.holds, say("{@buddy}")))
                )
            if when.lacks:
                clauses.append(
                    say("I have no {buddy}", buddy=self._held(when.lacks, say("{@buddy}")))
                )
        elif conditions.counts_buddies(effect) and self._must_say_buddy(effect):
            clauses.append(say("I have {@a buddy}"))
        if (
            effect.per
            and effect.do in ("set", "multiply")
            and not conditions.counts_buddies(effect)
        ):
            clauses.append(say("there is any {each}", each=self._each(effect)))
        return say("{clauses}", clauses=clauses)

    def _must_say_buddy(self, effect: Effect) -> bool:
        """With no buddy nothing happens, which "each buddy" or adding a count says by itself."""
        if effect.to == "buddies":
            return False
        return effect.do in ("set", "multiply") or not self._conditions.counts_buddies(effect)

    def _names_combos(self, effect: Effect) -> bool:
        return effect.do in CHANGES and effect.to in _COMBOS

    def _about_target(self, effect: Effect) -> list[str]:
        when, clauses = effect.when, []
        if effect.to == "next":
            things = self._belongings(when)
            return [say("the next player has {things}", things=things)] if things else []
        if self._conditions.is_seat_count(when.stat):
            holes = {"seat": self._seat(effect), "things": self._having(when)}
            clauses.append(say("{seat} has {things}", **holes))
        if features := self._features(when):
            clauses.append(say("the other {@combo} has {features}", features=features))
        return clauses

    def condition_on(self, when: Condition, subject: str, is_a_card: bool) -> str:
        """Where it is about a player or a card that a phrase names."""
        if is_a_card:
            asked = structs.replace(when, colour=when.colour or when.holds)
            it = say("{card!a}", card=self._described("card", asked))
            things = [
                it,
                *([say("no {it}", it=self._held(when.lacks, "card"))] if when.lacks else []),
            ]
            return say("{subject} is {things}", subject=subject, things=things)
        verb = "have" if subject in ("you", "they") else "has"
        return say("{who} {has} {things}", who=subject, has=verb, things=self._belongings(when))

    def deed(self, effect: Effect, named: Named | None = None) -> str:
        if effect.do == "cancel":
            return "cancel the attack" if effect.trigger == "defend" else _CANCEL_A_PLAY
        deed = (self._change if effect.do in CHANGES else self._card_deed)(effect, named)
        if effect.per and effect.do == "multiply":
            template = "{deed}, where N is {amount} for each {each}"
            deed = say(template, deed=deed, amount=effect.amount, each=self._each(effect))
        elif effect.per:
            deed = say("{deed} for each {each}", deed=deed, each=self._each(effect))
        if not leaves_a_mark(effect):
            return deed
        return say("{deed}, for {turns:good|# round|# rounds}", deed=deed, turns=rounds_of(effect))

    def _change(self, effect: Effect, named: Named | None) -> str:
        amount, stat = effect.amount or 0, stat_word(effect.stat or "").upper()
        if named:
            template = "{it}" if named.is_a_card else "each {@combo} of {it}"
            template = "each of your {@combos}" if named.words == "you" else template
            changed = say("the {stat} of {what}", stat=stat, what=say(template, it=named.words))
        elif effect.to == "me":
            changed = say("my {stat}", stat=stat)
        else:
            changed = say("the {stat} of {what}", stat=stat, what=self._changed(effect))
        if effect.do == "set":
            is_plain = effect.trigger == STANDING
            template = "{changed} becomes {amount}" if is_plain else "set {changed} to {amount}"
        elif effect.do == "multiply":
            template = "double {changed}" if amount == 2 else "multiply {changed} by {amount}"
            template = "multiply {changed} by N" if effect.per else template
        else:
            template = "take {size} from {changed}" if amount < 0 else "add {amount} to {changed}"
        return say(template, changed=changed, amount=self._amount(effect), size=abs(amount))

    def _changed(self, effect: Effect) -> str:
        when, is_its = effect.when, self._conditions.subject(effect) is Subject.TARGET
        if effect.to == "buddies":
            return say(
                "each {buddy}", buddy=self._described(say("{@buddy}"), self._choosing(effect))
            )
        if effect.to == "target":
            return "my target" if effect.trigger in ("attack", "win") else "my attacker"
        combos = say(_COMBOS[effect.to or ""])
        if is_its and (features := self._features(when)):
            combos = say("{combos} with {features}", combos=combos, features=features)
        if is_its and self._conditions.is_seat_count(when.stat):
            return say(
                "{combos} whose owner has {things}", combos=combos, things=self._having(when)
            )
        return combos

    def _amount(self, effect: Effect) -> object:
        if not effect.buddies:
            return effect.amount
        buddies = self._described(say("{@buddies}"), self._choosing(effect))
        if effect.buddies == "count":
            return say("the number of my {buddies}", buddies=buddies)
        holes = {
            "how": effect.buddies,
            "stat": stat_word(effect.of or "").upper(),
            "buddies": buddies,
        }
        return say("the {how} {stat} of my {buddies}", **holes)

    def _card_deed(self, effect: Effect, named: Named | None) -> str:
        is_mine = named.words == "you" if named else effect.to == "me"
        from_pile = effect.source == "pile"
        if effect.do == "order":
            template = "order {seat} to play exactly {n:# card|# cards}, or draw"
        elif effect.do == "draw":
            template = (
                "draw {n:a card|# cards}" if is_mine else "let {seat} draw {n:a card|# cards}"
            )
        elif effect.do == "steal":
            template = (
                "steal the top {n:card|# cards} of {pile}"
                if from_pile
                else "steal {n:a random card|# random cards} from {seat}"
            )
        elif from_pile:
            template = (
                "discard the top {n:card|# cards} of your pile"
                if is_mine
                else "discard the top {n:card|# cards} of {pile}"
            )
        else:
            template = (
                "discard {n:a card|# cards}"
                if is_mine
                else "make {seat} discard {n:a card|# cards}"
            )
        seat, when = named.words if named else self._seat(effect), effect.when
        is_its = self._conditions.subject(effect) is Subject.TARGET
        if is_its and effect.to in ("others", "rival") and (things := self._belongings(when)):
            seat = say("{seat} who has {things}", seat=seat, things=things)
        pile = say(
            "{seat}’s pile" if effect.to in ("next", "target") else "the pile of {seat}", seat=seat
        )
        return say(template, seat=seat, pile=pile, n=effect.amount)

    def _seat(self, effect: Effect) -> str:
        if effect.to == "target":
            return "the loser" if effect.trigger in ("attack", "win") else "the attacker"
        return _SEATS[effect.to or ""]

    def _each(self, effect: Effect) -> str:
        per = effect.per or ""
        if self._conditions.is_buddy_count(per):
            return self._described(say("{@buddy}"), self._choosing(effect))
        if self._conditions.is_seat_count(per):
            return say(_COUNTS[per])
        return say("{stat} on me", stat=stat_word(per).upper())

    def _choosing(self, effect: Effect) -> Condition:
        return effect.when if self._conditions.subject(effect) is Subject.BUDDIES else ALWAYS

    def coloured(self, noun: str, colour: str | None) -> str:
        if not colour or self._cards.is_wild(colour):
            return noun
        template = "{noun} of my colour" if self._cards.means_same(colour) else "{colour} {noun}"
        return say(template, noun=noun, colour=colour)

    def _described(self, noun: str, when: Condition) -> str:
        noun = self.coloured(noun, when.colour)
        if when.stat not in self._cards.stats:
            return noun
        return say(
            "{noun} with {stat} {range}",
            noun=noun,
            stat=stat_word(when.stat).upper(),
            range=range_of(when),
        )

    def _held(self, thing: str, noun: str) -> str:
        if thing in self._cards.colours:
            return self.coloured(noun, thing)
        return say("{noun} named {name}", noun=noun, name=self._names[thing])

    def _features(self, when: Condition) -> list[str]:
        """Of a whole combo."""
        features = []
        if when.colour:
            features.append(say("{card!a}", card=self.coloured("card", when.colour)))
        if when.stat in self._cards.stats:
            features.append(
                say(
                    "printed {stat} {range}",
                    stat=stat_word(when.stat).upper(),
                    range=range_of(when),
                )
            )
        if when.holds:
            features.append(say("{card!a}", card=self._held(when.holds, "card")))
        if when.lacks:
            features.append(say("no {card}", card=self._held(when.lacks, "card")))
        return features

    def _belongings(self, when: Condition) -> list[str]:
        """Of a player: one combo must show the colour and the stat, and any may hold a card."""
        things = [self._having(when)] if self._conditions.is_seat_count(when.stat) else []
        if shown := self._features(structs.replace(when, holds=None, lacks=None)):
            things.append(say("{@a combo} with {shown}", shown=shown))
        held = self._features(Condition(holds=when.holds, lacks=when.lacks))
        return [*things, *(say("{card} on the table", card=card) for card in held)]

    def _having(self, when: Condition) -> str:
        return say(_HAVING[when.stat or ""], range=range_of(when))
