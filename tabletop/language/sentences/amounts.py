"""Numbers in words: “the rank of the card”, “1 lantern for each food card in your stall”."""

from dataclasses import replace

from tabletop.core.messages import Message, Term, message, verbatim
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.english import is_plural
from tabletop.language.sentences.grammar import Noun
from tabletop.language.sentences.host_words import measure_of
from tabletop.language.sentences.nouns import Nouns, counter_name
from tabletop.language.tree import Phrase, Variable
from tabletop.model.inventory import FACE, ROLL, Sort

_FIXED = {
    "round": "the number of the round",
    "turn": "the number of the turn",
    "seat count": "the number of players",
    "none": "none",
}
_SUMS = {
    "plus": "{a} plus {b}",
    "minus": "{a} minus {b}",
    "times": "{a} times {b}",
    "divided": "{a} divided by {b} (rounded down)",
    "modulo": "the remainder of {a} divided by {b}",
    "larger": "the higher of {a} and {b}",
    "smaller": "the lower of {a} and {b}",
    "difference": "the difference between {a} and {b}",
}
_OF_SEVERAL = {
    "sum": "the total {what} of {them}",
    "highest": "the highest {what} among {them}",
    "lowest": "the lowest {what} among {them}",
    "different": "the number of different {what:many} among {them}",
    "set": "the size of the largest set with the same {what} among {them}",
    "run": "the length of the longest run by {what} among {them}",
}
_BINDING = {"plus": 1, "minus": 1, "times": 2, "divided": 2, "modulo": 2, "if": 0}


def is_built_in(phrase: Phrase, name: str) -> bool:
    return phrase.op == "counter" and phrase.value.name == name and phrase.value.entry is None


class Amounts(Nouns):
    def amount(self, phrase: Phrase) -> Message:
        phrase = self.plain(phrase)
        op, args = phrase.op, phrase.args
        if (number := self.constant(phrase)) is not None:
            is_word = phrase.scale and phrase.scale.words
            return (
                verbatim(phrase.scale.word(number)) if phrase.scale and is_word else _figure(number)
            )
        if op in _FIXED:
            return message(_FIXED[op])
        if op in _SUMS:
            return self._sum(phrase)
        if op in _OF_SEVERAL:
            return self._of_several(phrase)
        match op:
            case "counter" if is_built_in(phrase, FACE):
                return message("the number on {die}", die=self.spoken(args[0]))
            case "counter" if is_built_in(phrase, ROLL):
                return message("the roll")
            case "counter":
                return self.attribute(counter_name(phrase.value), args)
            case "word":
                return self.attribute(measure_of(phrase.value).words, args[:1])
            case "property":
                return self.attribute(phrase.value, args)
            case "position":
                name = {"row": "row", "column": "column"}.get(phrase.value, "position")
                holder = args[0].args[0] if args[0].op == "place of" else args[0]
                return self.attribute(
                    message("seat" if holder.sort is Sort.SEAT else name), (holder,)
                )
            case "taken":
                names = g.any_of(phrase.value[0])
                return message("how often {names} was taken in this turn", names=names)
            case "count":
                return message("the number of {them}", them=self.all_there_are(args[0]))
            case "lookup":
                return message("the {name} for {it}", name=phrase.value[0], it=self.amount(args[0]))
            case "distance":
                a, b = (self.at(it) for it in args)
                return message("the distance from {a} to {b}", a=a, b=b)
            case "line" | "group":
                return message("the size of {it}", it=self.shape(phrase))
            case "heading":
                return message("the way that {it} faces", it=self.spoken(args[0]))
        whole = self._whole(phrase)
        return whole.object if whole else self.noun(phrase).a()

    def all_there_are(self, phrase: Phrase) -> Message:
        phrase = self.plain(phrase)
        if phrase.op in ("variable", "union"):
            return self.spoken(phrase)
        noun = replace(self.noun(phrase), is_unique=False)
        return noun.the(2) if noun.owner else noun.bare(2)

    def members(self, places: Phrase) -> Phrase:
        """The pieces, where a phrase has turned them into their spaces."""
        places = self.plain(places)
        is_of_pieces = places.op == "gather" and self.plain(places.args[1]).op == "place of"
        return places.args[0] if is_of_pieces else places

    def shape(self, phrase: Phrase) -> Message:
        template = (
            "the longest line of {them}" if phrase.op == "line" else "the largest group of {them}"
        )
        them = self.all_there_are(self.members(phrase.args[0]))
        way = g.aside(self.bearing(phrase)) if phrase.op == "line" else self.ways(phrase.value)
        return g.spaced(message(template, them=them), way)

    def _sum(self, phrase: Phrase) -> Message:
        def side(part: Phrase, is_right: bool) -> Message:
            part = self.plain(part)
            is_loose = _BINDING.get(part.op, 3) < _BINDING.get(phrase.op, 1) + is_right
            needs_brackets = is_loose and self.constant(part) is None
            return message("({it})", it=self.amount(part)) if needs_brackets else self.amount(part)

        a, b = phrase.args
        if phrase.op == "times" and self.constant(a) == 1:
            return self.amount(b)
        if phrase.op == "minus" and self.constant(a) == 0:
            return message("minus {b}", b=side(b, True))
        return message(_SUMS[phrase.op], a=side(a, False), b=side(b, True))

    def measure(self, amount: Phrase, each: Variable) -> Term | None:
        """Its name, if the amount is just something of each one's own, such as its rank."""
        amount = self.plain(amount)
        if amount.op == "lookup" and self.measure(amount.args[0], each):
            return Term.of(amount.value[0], Term.of(amount.value[0]).many)
        holder = amount.args[-1] if amount.args else None
        if amount.op == "defined" and not amount.value[0]:
            speaker, body = self.opened(amount)
            return speaker.measure(body, each)
        is_own = holder and self.is_named(
            holder.args[0] if holder.op == "place of" else holder, each
        )
        if is_own and amount.op == "counter" and amount.value.term.themed:
            own: Term = amount.value.term
            return own
        if amount.op == "defined" and (is_own or not amount.args[1:]):
            name = self.name_of_word(amount)
        elif is_own and amount.op in ("property", "position", "counter"):
            name = amount.value.name if amount.op == "counter" else amount.value
            name = (
                "number" if is_built_in(amount, FACE) else "position" if name == "number" else name
            )
        else:
            return None
        return Term(name, Term.of(name).many)

    def _of_several(self, phrase: Phrase) -> Message:
        (among, amount), each = phrase.args, phrase.value
        noun = self.noun(among)
        them = self.spoken(replace(self.plain(among), singular=False))
        if phrase.op == "sum" and is_built_in(amount, FACE):
            template = "the number on {them}" if noun.is_unique else "the total of {them}"
            return message(template, them=them)
        if what := self.measure(amount, each):
            return message(_OF_SEVERAL[phrase.op], what=what, them=them)
        whole = message(_OF_SEVERAL[phrase.op], what=Term.of("value"), them=them)
        value = self.about(each).amount(amount)
        return message("{whole} (each counts as {value})", whole=whole, value=value)

    def superlative(self, amount: Phrase, each: Variable, sign: int) -> Message:
        """What the best has: “the most points”, “the lowest rank”."""
        amount, speaker = self.plain(amount), self.about(each)
        is_most = sign > 0
        if amount.op == "defined" and amount.value[0] in ("", "score"):
            inner, body = speaker.opened(amount)
            if body.op in ("counter", "count", "line", "group") or not amount.value[0]:
                return inner.superlative(body, each, sign)
        if amount.op == "count":
            noun = speaker.noun(amount.args[0])
            them = replace(noun, owner=None if noun.owner is g.THEY else noun.owner).bare(2)
            return message("the most {them}" if is_most else "the fewest {them}", them=them)
        if amount.op in ("line", "group") and is_most:
            return speaker.shape(amount)
        if what := self.measure(amount, each):
            gains = (step.value[0] for step in self.script.steps() if step.do == "add")
            if amount.op == "counter" and (is_plural(what.one) or amount.value in gains):
                least = "the fewest {what}" if is_plural(what.one) else "the least {what}"
                return message("the most {what}" if is_most else least, what=what)
            return message("the highest {what}" if is_most else "the lowest {what}", what=what)
        if amount.op == "sum" and (what := self.measure(amount.args[1], amount.value)):
            them = speaker.spoken(replace(speaker.plain(amount.args[0]), singular=False))
            template = (
                "the highest total {what} of {them}"
                if is_most
                else "the lowest total {what} of {them}"
            )
            return message(template, what=what, them=them)
        template = "the highest score ({value})" if is_most else "the lowest score ({value})"
        return message(template, value=speaker.amount(amount))

    def quantity(self, amount: Phrase, noun: Noun) -> Message:
        """So many of something."""
        amount = self.plain(amount)
        op, args = amount.op, amount.args
        if (count := self.constant(amount)) is not None:
            return noun.some(_figure(count), 1 if abs(count) == 1 else 2)
        if op == "times" and self.constant(args[0]) == 1:
            return self.quantity(args[1], noun)
        per, each = (args[1], self.constant(args[0])) if op == "times" else (amount, 1)
        if per.op == "count" and each is not None:
            some, one = (
                noun.some(_figure(each), 1 if each == 1 else 2),
                self.noun(per.args[0]).bare(),
            )
            if self.plain(per.args[0]).op == "variable":
                one = message("of {them}", them=self.spoken(per.args[0]))
            return message("{some} for each {one}", some=some, one=one)
        if per.op == "word" and each is not None and self.refer(per.args[0]) is g.YOU:
            some = noun.some(_figure(each), 1 if each == 1 else 2)
            return message("{some} for each {one}", some=some, one=measure_of(per.value).each)
        if op == "if":
            a, b = (self.quantity(it, noun) for it in args[1:])
            return message("{b} ({a} if {test})", a=a, b=b, test=self.claim(args[0]))
        if dice := self.dice_of(amount):
            template = "as many {them} as {dice} {n:shows|show}"
            return message(template, them=noun.bare(2), dice=dice.subject, n=dice.n)
        return message("{them} equal to {amount}", them=noun.bare(2), amount=self.amount(amount))

    def dice_of(self, amount: Phrase) -> g.Ref | None:
        """The dice, if the amount is what they show."""
        amount = self.plain(amount)
        if is_built_in(amount, FACE):
            return self.refer(amount.args[0])
        if amount.op == "sum" and is_built_in(amount.args[1], FACE):
            return self.refer(replace(self.plain(amount.args[0]), singular=False))
        return None


def _figure(number: int) -> Message:
    return message("{number:,}", number=number)
