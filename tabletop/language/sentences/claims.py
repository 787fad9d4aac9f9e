"""Conditions in words, as they hold or as they fail, and as they narrow down a noun."""

from dataclasses import replace

from tabletop.core.messages import NOTHING, Message, Term, message, verbatim
from tabletop.language import building as make
from tabletop.language.building import conjuncts
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.amounts import Amounts
from tabletop.language.sentences.english import describes, is_a_title, is_an_adjective, is_plural
from tabletop.language.sentences.grammar import Noun, Ref, called, ref, tail
from tabletop.language.sentences.host_words import word_claim
from tabletop.language.sentences.nouns import REGIONS, counter_name
from tabletop.language.sentences.speaker import mentions
from tabletop.language.tree import Phrase, Variable
from tabletop.model.inventory import Counter, Sort

_OPPOSITES = {"over": "at most", "under": "at least", "at least": "under", "at most": "over"}
_OPPOSITES |= {"equal": "unequal"}
_IS = {
    "equal": "{b}",
    "unequal": "not {b}",
    "over": "more than {b}",
    "under": "less than {b}",
    "at least": "at least {b}",
    "at most": "at most {b}",
}
_SO_MANY = _IS | {
    "equal": "exactly {b}",
    "under": "fewer than {b}",
}
_ALL_ALIKE = "{them} all have the same {what}"
_ALIKE = {
    "set": {
        "at least": "at least {n} of {them} have the same {what}",
        "under": "no {n} of {them} have the same {what}",
        "equal": "{n} of {them}, but no more, have the same {what}",
    },
    "run": {
        "at least": "{them} include {n} {what:many} in a row",
        "under": "{them} do not include {n} {what:many} in a row",
        "equal": "{them} include {n} {what:many} in a row, but no more",
    },
    "different": {
        "at least": "{them} have at least {n} different {what:many}",
        "under": "{them} have fewer than {n} different {what:many}",
        "equal": "{them} have exactly {n} different {what:many}",
    },
}
_NONE = {("equal", 0), ("at most", 0), ("under", 1)}
_SOME = {("unequal", 0), ("over", 0)}


def _is(who: Ref, what: Message, holds: bool = True) -> Message:
    template = "{who} {n:is|are} {what}" if holds else "{who} {n:is|are} not {what}"
    return message(template, who=who.subject, n=who.n, what=what)


def _has(who: Ref, what: Message) -> Message:
    return message("{who} {n:has|have} {what}", who=who.subject, n=who.n, what=what)


def _there(what: Message, n: int) -> Message:
    return message("there {n:is|are} {what}", what=what, n=n)


def _as_called(name: str, who: Ref, is_player: bool) -> Message:
    """What follows “is”: “veiled”, “a king”, “kings”. Nothing if the name may not fit there."""
    if is_an_adjective(name):
        return verbatim(name)
    if not is_a_title(name):
        return NOTHING
    if is_player:
        return message("the {it}", it=name)
    return message("{it!a}" if who.n == 1 else "{it:many}", it=Term.of(name))


# Each in two forms: for a name that can follow “is”, and for any other.
_MARKED = {
    "is": ("{who} {n:is|are} {it}", "{who} {n:has|have} the mark “{it}”"),
    "is not": ("{who} {n:is|are} not {it}", "{who} {n:does|do} not have the mark “{it}”"),
    "becomes": ("{who} {n:becomes|become} {it}", "{who} {n:gets|get} the mark “{it}”"),
    "is now": ("{who} {n:is|are} now {it}", "{who} {n:gets|get} the mark “{it}”"),
    "is no longer": ("{who} {n:is|are} no longer {it}", "{who} {n:loses|lose} the mark “{it}”"),
}


def marked(who: Ref, how: str, mark: Counter) -> Message:
    """`how` is a key of `_MARKED`."""
    it = _as_called(counter_name(mark), who, mark.scope in ("player", "team"))
    return message(_MARKED[how][not it], who=who.subject, n=who.n, it=it or counter_name(mark))


def counts_as(who: Ref, name: str, holds: bool = True) -> Message:
    """Of a designer's word that is a condition."""
    if it := _as_called(name, who, False):
        return _is(who, it, holds)
    template = (
        "{who} {n:counts|count} as “{it}”" if holds else "{who} {n:does|do} not count as “{it}”"
    )
    return message(template, who=who.subject, n=who.n, it=name)


def switched(name: str, holds: bool) -> Message:
    """A mark of the table, such as “hearts broken”."""
    noun, _, state = name.rpartition(" ")
    if noun and describes(state):
        return _is(ref(verbatim(noun), 1 + is_plural(noun)), verbatim(state), holds)
    return message("“{name}” is on" if holds else "“{name}” is off", name=name)


class Claims(Amounts):
    def claim(self, phrase: Phrase, holds: bool = True) -> Message:
        phrase = self.plain(phrase)
        op, args = phrase.op, phrase.args
        if self.settled(phrase) is not None:
            return message("the rules allow it" if holds else "the rules forbid it")
        if op in _OPPOSITES:
            return self._compared(op if holds else _OPPOSITES[op], *map(self.plain, args))
        match op:
            case "not":
                return self.claim(args[0], not holds)
            case "and" | "or":
                return self._joined(phrase, holds)
            case "any" | "every":
                return self._quantified(phrase, holds)
            case "exists":
                return self._exists(self.plain(args[0]), holds)
            case "among":
                return self._among(self.plain(args[0]), self.plain(args[1]), holds)
            case "word":
                return word_claim(phrase.value, self.refer(args[0]), holds)
            case "even":
                return _is(self.refer(args[0]), message("even" if holds else "odd"))
            case "marked" if not args:
                return switched(phrase.value.name, holds)
            case "marked":
                return marked(self.refer(args[0]), "is" if holds else "is not", phrase.value)
            case "defined" if self.is_written_out(phrase):
                speaker, body = self.opened(phrase)
                return speaker.claim(body, holds)
            case "defined":
                return counts_as(self.refer(args[-1]), self.name_of_word(phrase), holds)
            case "if":
                a, b = (self.claim(it, holds) for it in args[1:])
                return message(
                    "{a} if {test}, and otherwise {b}", a=a, b=b, test=self.claim(args[0])
                )
        who = self.refer(args[0])
        return _is(who, self._quality(phrase, who), holds)

    def _quality(self, phrase: Phrase, who: Ref) -> Message:
        if phrase.op == "is":
            return self._one_of(self.of_kinds(phrase.value, phrase.args[0].sort), who)
        return message(phrase.op)  # empty, out or playable

    @staticmethod
    def _one_of(noun: Noun, who: Ref) -> Message:
        if who.n > 1:
            return noun.bare(2)
        return noun.the() if noun.is_unique and not noun.term.one[:1].islower() else noun.a()

    def _joined(self, phrase: Phrase, holds: bool) -> Message:
        parts = [it for it in conjuncts(phrase, phrase.op) if self.settled(it) is None]
        is_all = (phrase.op == "and") == holds
        if phrase.op == "or" and len(parts) > 1 and all(it.op == "equal" for it in parts):
            subjects = {self.spoken(it.args[0]) for it in parts}
            if len(subjects) == 1 and parts[0].args[0].sort is Sort.NUMBER:
                values = g.any_of(self.amount(it.args[1]) for it in parts)
                if dice := self.dice_of(parts[0].args[0]):
                    template = (
                        "{dice} {n:shows|show} {it}"
                        if holds
                        else "{dice} {n:does|do} not show {it}"
                    )
                    return message(template, dice=dice.subject, n=dice.n, it=values)
                return _is(ref(subjects.pop()), values, holds)
        said = []
        for part in parts:
            live = [it for it in conjuncts(part, part.op) if self.settled(it) is None]
            is_nested = part.op in ("and", "or") and len(live) > 1 and len(parts) > 1
            is_nested = is_nested and not (part.op == "or" and self._are_of_one_number(live))
            template = "{it}" if not is_nested else "either {it}" if is_all else "both {it}"
            said.append(message(template, it=self.claim(part, holds)))
        if len(said) > 2:
            most = g.chained("{a}, {b}", said[:-1])
            return message("{a}, and {b}" if is_all else "{a}, or {b}", a=most, b=said[-1])
        return g.all_of(said) if is_all else g.any_of(said)

    def _are_of_one_number(self, tests: list[Phrase]) -> bool:
        """Then they are said as one: its rank is king or queen."""
        if not all(it.op == "equal" and it.args[0].sort is Sort.NUMBER for it in tests):
            return False
        return len({self.spoken(it.args[0]) for it in tests}) == 1

    def _quantified(self, phrase: Phrase, holds: bool) -> Message:
        (among, test), each = phrase.args, phrase.value
        if rival := self.named_rival(among):
            return self.naming(each, rival).claim(test, holds)
        noun, is_any = self.noun(among), phrase.op == "any"
        if noun.is_unique and noun.owner:
            return self.naming(each, ref(noun.the())).claim(test, holds)
        if is_any:
            who = ref(noun.a()) if holds else called("no {it}", it=noun.bare())
        else:
            who = ref(noun.every(), 2) if holds else called("not {all}", 2, all=noun.every())
        if test.op not in ("not", "and", "or"):
            # The first mention is in full, and any other is a pronoun.
            said = self.naming(each, who).claim(test)
            if mentions(test, each) == 1 and (holds or said.opens_with(who.subject)):
                return said
            said = self.naming(each, replace(g.THEY, subject=who.subject, n=who.n)).claim(test)
            if each.sort is Sort.SEAT and said.opens_with(who.subject):
                return said
        if is_any:
            found = self.narrowed(noun, each, test)
            return _there(found.a() if holds else message("no {it}", it=found.bare()), 1)
        found = self.narrowed(noun, each, make.negated(test))
        return _there(message("no {it}", it=found.bare()) if holds else found.a(), 1)

    def _exists(self, found: Phrase, holds: bool) -> Message:
        if not found.many or found.op in ("variable", "union"):
            return _is(self.refer(found), message("there"), holds)
        noun = self.noun(found)
        if noun.owner:
            owner, noun = noun.owner, replace(noun, owner=None)
            return _has(owner, noun.a() if holds else message("no {it}", it=noun.bare()))
        n = 1 if found.singular or holds else 2
        return _there(noun.a() if holds else message("no {it}", it=noun.bare(n)), n)

    def _among(self, one: Phrase, many: Phrase, holds: bool) -> Message:
        if one.op == "place of":
            return _is(self.refer(one.args[0]), self.inside(many)[0][0], holds)
        if many.op in (*REGIONS, "team"):
            return _is(self.refer(one), self.inside(many)[0][0], holds)
        if one.op == "owner" and many.op == "rivals":
            whose = self.refer(replace(many, singular=True)).own
            return _is(self.refer(one.args[0]), whose, holds)
        what = self.noun(many).a() if many.many else self.spoken(many)
        return _is(self.refer(one), what, holds)

    def _compared(self, op: str, a: Phrase, b: Phrase) -> Message:
        if a.op == "defined" and not a.value[0]:
            speaker, body = self.opened(a)
            return speaker._compared(op, speaker.plain(body), b)
        if a.sort is not Sort.NUMBER:
            return self._same(a, b, op == "equal")
        if (
            special := self._alike(op, a, b)
            or self._so_many(op, a, b)
            or self._of_the_course(op, a, b)
        ):
            return special
        number, is_equality = self.constant(b), op in ("equal", "unequal")
        if (
            is_equality
            and number == 0
            and a.op == "counter"
            and a.scale
            and a.scale.words
            and not a.args
        ):
            return _there(
                message("no {it}" if op == "equal" else "{it!a}", it=counter_name(a.value)), 1
            )
        if b.op == "number" and not b.scale:
            b = replace(b, scale=a.scale)
        if is_equality and a.op == "property" and (word := self.word_for(a, b)):
            who = self.refer(a.args[0])
            noun = self.called_so(Noun(self.head(a.args[0])), word)
            what = verbatim(word) if describes(word) else noun.a() if who.n == 1 else noun.bare(2)
            return _is(who, what, op == "equal")
        what = message(
            "{b} or less" if (op, number) == ("at most", 0) else _IS[op], b=self.amount(b)
        )
        if (dice := self.dice_of(a)) and op != "unequal":
            return message("{dice} {n:shows|show} {what}", dice=dice.subject, n=dice.n, what=what)
        name = a.value.name if a.op == "counter" else a.value[0] if a.op == "defined" else ""
        is_many = is_plural(name)
        if is_many and is_equality and number is None:
            template = "{a} equal {b}" if op == "equal" else "{a} do not equal {b}"
            return message(template, a=self.amount(a), b=self.amount(b))
        return _is(ref(self.amount(a), 1 + is_many), what)

    def word_for(self, measured: Phrase, value: Phrase) -> str:
        """Such as “hearts” or “red”, which can say what a thing is without the word “suit”."""
        number, scale = self.constant(value), measured.scale
        if not scale or not number:
            return ""
        return scale.word(number) if measured.value == "rank" else scale.words.get(number, "")

    def _same(self, a: Phrase, b: Phrase, holds: bool) -> Message:
        if b.op == "none" and a.op == "counter" and not a.args:
            return _there(message("no {it}" if holds else "{it!a}", it=counter_name(a.value)), 1)
        if a.op == "owner":
            own = message("nobody’s") if b.op == "none" else self.refer(b).own
            return _is(self.refer(a.args[0]), own, holds)
        if a.op == "place of" and b.op != "none":
            return _is(self.refer(a.args[0]), self.inside(b)[0][0], holds)
        return _is(self.refer(a), self.spoken(b), holds)

    def _alike(self, op: str, a: Phrase, b: Phrase) -> Message | None:
        """Sets, runs and different values: “at least 3 of the dice have the same number”."""
        if a.op not in _ALIKE or (n := self.constant(b)) is None:
            return None
        if not (what := self.measure(a.args[1], a.value)):
            return None
        among = replace(self.plain(a.args[0]), singular=False)
        if op in ("over", "at most"):
            op, n = "at least" if op == "over" else "under", n + 1
        template = _ALIKE[a.op].get(op) if n > 1 else None
        if a.op == "different" and (op, n) in (("under", 2), ("at least", 2)):
            template = _ALL_ALIKE if op == "under" else "{them} differ in {what}"
        if a.op == "set" and among.op == "things" and op in ("equal", "at least"):
            kinds = [self.inventory.kinds[it] for it in among.value.numbers]
            if not any(it.each_player for it in kinds) and n == sum(it.count for it in kinds):
                template = "all {n} of {them} have the same {what}"
        return message(template, n=n, them=self.spoken(among), what=what) if template else None

    def _so_many(self, op: str, a: Phrase, b: Phrase) -> Message | None:
        """“You have at least 3 coins”, “there are no cards in your hand”."""
        number = self.constant(b)
        if a.op == "line" and op == "equal" and number:
            return message("{line} is {n} long", line=self.shape(a), n=number)
        if a.op == "line" and op in ("at least", "under") and number is not None:
            noun = self.noun(self.members(a.args[0]))
            line = g.spaced(
                replace(noun, owner=None).some(self.amount(b)),
                message("in a line"),
                g.aside(self.bearing(a)),
            )
            if who := noun.owner:
                template = (
                    "{who} {n:has|have} {line}"
                    if op == "at least"
                    else "{who} {n:does|do} not have {line}"
                )
                return message(template, who=who.subject, n=who.n, line=line)
            return message(
                "there are {line}" if op == "at least" else "there are not {line}", line=line
            )
        if a.op == "count" and self.plain(a.args[0]).op not in ("variable", "union"):
            noun = self.noun(a.args[0])
            who, noun = noun.owner, replace(noun, owner=None)
        elif a.op == "counter" and a.args and a.value.entry and not (a.scale and a.scale.words):
            who, noun = self.refer(a.args[0]), Noun(a.value.term)
        elif a.op == "defined" and (player := self._counted_for(a)):
            who, noun = self.refer(player), Noun(Term.of(self.name_of_word(a)))
        else:
            return None
        if number is None:
            return None
        n = 1 if number == 1 else 2
        if (op, number) in _NONE:
            what, n = message("no {them}", them=noun.bare(2)), 2
        elif (op, number) in _SOME:
            what, n = noun.some(message("at least 1"), 1), 1
        elif op == "unequal":
            what = noun.some(message("exactly {b}", b=self.amount(b)), n)
            if who:
                return message("{who} {n:does|do} not have {it}", who=who.subject, n=who.n, it=what)
            what = message("not {it}", it=what)
        else:
            is_mass = op == "under" and noun.term.one == noun.term.many
            what = noun.some(message((_IS if is_mass else _SO_MANY)[op], b=self.amount(b)), n)
        return _has(who, what) if who else _there(what, n)

    @staticmethod
    def _counted_for(word: Phrase) -> Phrase | None:
        """The player, if a word such as `kills` names what each has some of."""
        body = word.args[0]
        mine = (it for it in body.parts() if it.op == "variable" and it.value.name == "me")
        holder = word.args[1] if word.args[1:] else next(mine, None)
        is_a_count = is_plural(word.value[0]) and body.op in ("count", "counter")
        return holder if is_a_count and holder and holder.sort is Sort.SEAT else None

    def _of_the_course(self, op: str, a: Phrase, b: Phrase) -> Message | None:
        number, is_equality = self.constant(b), op in ("equal", "unequal")
        if number is None:
            return None
        if a.op in ("round", "turn"):
            moment = message("round {n}" if a.op == "round" else "turn {n}", n=number)
            templates = {"over": "{it} is over", "under": "{it} has not begun"}
            templates |= {"at least": "it is {it} or later", "at most": "{it} is not yet over"}
            templates |= {"equal": "it is {it}", "unequal": "it is not {it}"}
            return message(templates[op], it=moment)
        if a.op == "seat count":
            return _there(
                Noun(g.PLAYER).some(message((_SO_MANY | {"equal": "{b}"})[op], b=number)), 2
            )
        if a.op == "modulo" and is_equality and number == 0:
            multiple = message("a multiple of {it}", it=self.amount(a.args[1]))
            return _is(ref(self.amount(a.args[0])), multiple, op == "equal")
        if (
            a.op == "position"
            and is_equality
            and (a.value != "number" or a.args[0].sort is Sort.SEAT)
        ):
            where = {"row": "in row {n}", "column": "in column {n}", "number": "player {n}"}[
                a.value
            ]
            holder = a.args[0].args[0] if a.args[0].op == "place of" else a.args[0]
            return _is(self.refer(holder), message(where, n=number), op == "equal")
        return None

    def narrowed(self, noun: Noun, each: Variable, test: Phrase) -> Noun:
        speaker, left = self.about(each), []
        for part in conjuncts(test):
            if self.settled(part) is not True:
                shorter = speaker._described(noun, each, part)
                left += [] if shorter else [part]
                noun = shorter or noun
        if not left:
            return noun
        whole = Phrase("and", Sort.TRUTH, tuple(left))
        if len(left) == 1 and (own := self._own_clause(each, left[0])):
            return noun.followed(own)
        one = speaker.claim(whole)
        many = self.naming(each, g.THEY).claim(whole)
        template = (
            "where {it}"
            if each.sort is Sort.PLACE
            else "for whom {it}"
            if each.sort is Sort.SEAT
            else "for which {it}"
        )
        return noun.followed((message(template, it=one), message(template, it=many)))

    def _own_clause(self, each: Variable, test: Phrase) -> g.Tail | None:
        """“That is not empty”, “whose rank is 8”: if the claim begins with it, and it alone."""
        subject = message("who" if each.sort is Sort.SEAT else "that")
        whose, it = message("whose"), message("it")
        one, many = (
            self.naming(each, Ref(subject, it, whose, whose, n, True)).claim(test) for n in (1, 2)
        )
        is_once = sum(part in (subject, whose, it) for part in one.parts()) == 1
        return (
            (one, many) if is_once and (one.opens_with(subject) or one.opens_with(whose)) else None
        )

    def _described(self, noun: Noun, each: Variable, test: Phrase) -> Noun | None:
        """The noun with the test in a word or two, if it has such a form."""
        holds = test.op != "not"
        test = test if holds else test.args[0]
        op, args = test.op, test.args
        first = self.plain(args[0]) if args else test
        if op == "exists":
            return self._holding(noun, each, first, holds)
        if op == "even" and self.dice_of(first):
            return noun.described(message("even" if holds else "odd"))
        if not holds or not args:
            return None
        if self.is_named(first, each):
            if op == "is":
                kind = self.of_kinds(test.value, each.sort)
                if kind == Noun(g.THING):
                    return noun
                is_unique = kind.is_unique and each.form != "card"
                return replace(
                    noun, term=kind.term, before=noun.before + kind.before, is_unique=is_unique
                )
            if op == "empty":
                return noun.described(message("empty"))
            if op == "marked":
                name = test.value.name
                if is_an_adjective(name):
                    return noun.described(verbatim(name))
                if is_a_title(name) and each.sort is Sort.THING:
                    return replace(noun, term=Term.of(name), is_unique=False)
                return noun.followed(tail("with the mark “{it}”", it=name))
        if op == "defined" and args[1:] and self.is_named(args[1], each):
            is_one_word = test.value[0] and " " not in test.value[0]
            return noun.described(verbatim(self.name_of_word(test))) if is_one_word else None
        if op in ("equal", "among") and first.args and self.is_named(first.args[0], each):
            if first.op == "owner" and not noun.owner:
                return self.owned(noun, args[1])
            if first.op == "property" and (word := self.word_for(first, args[1])):
                return self.called_so(noun, word)
            if first.op == "property" and args[1].op == "counter":
                name = counter_name(args[1].value)
                if " " not in name and not args[1].args:
                    return noun.described(verbatim(name))
                return replace(noun, after=(tail("of {it}", it=self.amount(args[1])), *noun.after))
            if first.op == "position" and first.value != "number" and self.constant(args[1]):
                template = "in row {it}" if first.value == "row" else "in column {it}"
                return noun.followed(tail(template, it=self.amount(args[1])))
        return None

    def _holding(self, noun: Noun, each: Variable, found: Phrase, holds: bool) -> Noun | None:
        """“With no frog on it”."""
        if each.sort is not Sort.PLACE or not found.many or not mentions(found, each):
            return None
        one, many = (self.naming(each, it).noun(found) for it in (g.IT, g.THEY))
        if holds:
            return noun.followed(
                (message("with {it}", it=one.a()), message("with {it}", it=many.a()))
            )
        template = "with no {it}"
        return noun.followed((message(template, it=one.bare()), message(template, it=many.bare())))
