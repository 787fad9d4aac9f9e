"""A host's own actions in words, with the targets and amounts that phrases give them."""

import re
from copy import copy
from typing import Any, Self

from msgspec import structs

from tabletop.core.effects.grammar import ALWAYS, Condition
from tabletop.core.effects.sentences import condition_of, deed_of
from tabletop.core.messages import NOTHING, Message, message, verbatim
from tabletop.core.terms import title_of
from tabletop.core.wording import say
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.amounts import is_built_in
from tabletop.language.sentences.deeds import Clause, Deeds
from tabletop.language.sentences.grammar import Ref
from tabletop.language.sentences.host_words import HostWord, measure_of, name_of_mine, standing_for
from tabletop.language.tree import Block, Phrase, Step, Steps
from tabletop.model.inventory import ROLL, Sort

# A game's templates take only figures. This one holds the place of an amount that is a phrase.
SOME = 97
_SOME = re.compile(rf"\b{SOME}\b")
_BEFORE_A_NOUN = re.compile(rf"(?<![+−×] )(?<![+−×]){SOME} \w")
_WITH_A_RIDER = re.compile(r"(.*?\d[^,;:]*)([,;:].*)")
_COUNTED = "?"  # as `per`: it is no game's count, but picks the template that has room for one
_NAMED = "\x01"
_THEIRS = {"your": "their", "yours": "theirs", "yourself": "themselves", "you": "themselves"}
_YOU_AS_SUBJECT = re.compile(r"(^|\b(?:if|that|and|or|when|until|while) )you\b")
_YOURS = re.compile(rf"\b({'|'.join(_THEIRS)})\b")


class HostDeeds(Deeds):
    _rolled = False  # the step before was a roll
    _given: tuple[Condition, ...] = ()  # a host's conditions that have just been said

    def on(self, block: Block) -> Self:
        """Knows the piece of a host's card or space."""
        own = (it.term for it in self.inventory.kinds if it.form == "piece" and it.term.themed)
        name = verbatim(block.piece) or message("your {it}", it=next(own, g.PIECE))
        writer = self
        for piece in (it for it in block.variables if it.form == "piece"):
            writer = writer.naming(piece, g.ref(name))
        return writer

    def source(self, step: Step) -> Message:
        """In a host, the card, the piece or the space that it stands on."""
        script = self.script
        bearers = [(it.steps, title_of(it.name)) for it in script.guests]
        for kind, program in script.programs.items() if script.also else ():
            name = self.inventory.kinds[kind].name
            bearers += [(it, name) for it in (program.cost, *program.by_trigger.values())]
        for block, name in bearers:
            if any(step is it for top in block for it in top.steps()):
                return verbatim(name)
        return NOTHING

    def just_after(self, step: Step) -> Self:
        if self._rolled == (step.do == "roll"):
            return self
        twin = copy(self)
        twin._rolled = not self._rolled
        return twin

    def given(self, test: Phrase) -> Self:
        twin = copy(self)
        twin._given = tuple(it.value.effect.when for it in test.parts() if it.op == "word")
        return twin

    def word(self, step: Step) -> Clause:
        word: HostWord = step.value
        effect, deed = word.effect, self._counted(step)
        is_said = effect.when == ALWAYS or effect.when in self._given
        test = (
            "" if is_said else self._as_theirs(condition_of(word.vocabulary, effect, word.holder))
        )
        who, words = deed
        if effect.may and who is not None:
            words = say("{who} may {deed}", who=who.subject, deed=words)
            who = None
        elif who is not None and who.n == 1:
            words = say("must {deed}", deed=words)
        clause = Clause(who, verbatim(words), ": " in words or ", where " in words)
        if not test:
            return clause
        return Clause(None, message("if {test}, {it}", test=test, it=clause.whole()), True)

    def either_amount(self, test: Phrase, body: Steps, otherwise: Steps) -> Clause | None:
        """“Move your spy 2 spaces, or 3 if it holds the suitcase.”"""
        if [it.do for it in (*body, *otherwise)] != ["word", "word"] or not (body and otherwise):
            return None
        so, other = self.given(test).word(body[0]), self.word(otherwise[0])
        ours, theirs = (str(it.whole()).split() for it in (so, other))
        if so.is_long or other.is_long or len(ours) != len(theirs):
            return None
        changed = [a for a, b in zip(ours, theirs, strict=True) if a.rstrip("s") != b.rstrip("s")]
        if len(changed) != 1 or not changed[0].lstrip("+−").isdecimal():
            return None
        words = self._with_exception(str(other.does), changed[0], test, body[0].value)
        return Clause(other.who, verbatim(words), True)

    def _with_exception(self, deed: str, amount: object, test: Phrase, word: HostWord) -> str:
        case, mine = str(self.claim(test)), name_of_mine(word)
        if " " in mine and mine in deed and case.startswith(f"{mine} "):
            case = "it" + case.removeprefix(mine)
        if parted := _WITH_A_RIDER.fullmatch(deed):
            template = "{deed} ({amount} if {case}){rider}"
            return say(template, deed=parted[1], amount=amount, case=case, rider=parted[2])
        return say("{deed}, or {amount} if {case}", deed=deed, amount=amount, case=case)

    def _as_theirs(self, words: str) -> str:
        return words if self.me is g.YOU else _in_third_person(words)

    def _counted(self, step: Step) -> tuple[Ref | None, str]:
        """Who does it, and what, as an imperative."""
        word, written = step.value, step.parts.get("amount")
        if written is None:
            return self._aimed(step, word.effect)

        def deed(amount: int | None, each: str = "") -> tuple[Ref | None, str]:
            return self._aimed(step, structs.replace(word.effect, amount=amount, per=None), each)

        amount, factor = self.plain(written), 1
        if (number := self.constant(amount)) is not None:
            return deed(number)
        if amount.op == "times" and (number := self.constant(amount.args[0])) is not None:
            amount, factor = self.plain(amount.args[1]), number
        if each := self._each_one(amount, self.plain(written).op == "times"):
            return deed(factor, each)
        if amount.op == "if" and factor == 1:
            so, other = map(self.constant, amount.args[1:])
            if so is not None and other:
                who, usual = deed(other)
                figure = say("{n:+}" if f"+{other}" in usual else "{n}", n=so)
                return who, self._with_exception(usual, figure, amount.args[0], word)
        who, some = deed(SOME if factor > 0 else -SOME)
        is_roll = bool(self.dice_of(amount)) or is_built_in(amount, ROLL)
        if is_roll and self._rolled and factor == 1 and _BEFORE_A_NOUN.search(some):
            is_mass = some.replace(str(SOME), "1") == deed(1)[1]
            return who, _SOME.sub("that much" if is_mass else "that many", some)
        value = self.amount(amount)
        value = value if abs(factor) == 1 else message("{n} times {it}", n=abs(factor), it=value)
        template = "{deed}, where X is {value}" if _SOME.search(some) else "{deed}, by {value}"
        return who, say(template, deed=_SOME.sub("X", some), value=value)

    def _each_one(self, amount: Phrase, is_per: bool) -> str:
        """What follows “for each”, if the amount is a count."""
        if amount.op == "word" and self.refer(amount.args[0]) is g.YOU:
            return measure_of(amount.value).each
        if amount.op == "count" and self.plain(amount.args[0]).op not in ("variable", "union"):
            return str(self.noun(amount.args[0]).bare())
        is_held = amount.op == "counter" and amount.args and amount.value.entry and is_per
        if is_held and not amount.value.scale:
            who = self.refer(amount.args[0])
            return say(
                "{it} that {who} {n:has|have}", it=amount.value.term, who=who.subject, n=who.n
            )
        return ""

    def _aimed(self, step: Step, effect: Any, each: str = "") -> tuple[Ref | None, str]:
        word: HostWord = step.value
        to, vocabulary = step.parts.get("to"), word.vocabulary
        who = self.me
        if to:
            who = self.players(to) if to.sort is Sort.SEAT else self._each_thing(to)
        if not to or (who is self.me and effect.to == "me"):
            return self.me, self._as_theirs(_deed(word, effect, each))
        named = standing_for(word, who)
        target = str(named.object)
        if own := vocabulary.own_words_for(effect, target, word.of_things):
            return self.me, _for_each(own[1], each) if each else own[1]
        whose = named.whose if named.is_pronoun else g.ref(named.object, named.n).whose
        names = {"target": target, "whose": str(whose), "s": "s" * (named.n == 1)}
        targets = (
            () if who is g.YOU and not word.of_things else vocabulary.actions[effect.do].targets
        )
        for aim in (effect.to, *targets):
            aimed = structs.replace(effect, to=aim)  # some templates leave `me` unnamed
            if _NAMED in _deed(word, aimed, each, {"target": _NAMED, "whose": _NAMED}):
                return self.me, _deed(word, aimed, each, names)
        for aim in (it for it in targets if it != "me"):
            words, usual = (
                _deed(word, structs.replace(effect, to=aim), each),
                vocabulary.targets[aim],
            )
            if usual.words in words:
                return self.me, words.replace(usual.words, target)
        words = _deed(word, effect, each)
        if effect.to == "me" and not word.of_things:
            return who, words if who is g.YOU else _in_third_person(words)
        return self.me, say("{deed}, for {target}", deed=words, target=target)

    def _each_thing(self, things: Phrase) -> Ref:
        things = self.plain(things)
        if not things.many or things.op in ("variable", "union", "if", "random", "first", "last"):
            return self.refer(things)
        noun = self.noun(things)
        if (noun.is_unique and (noun.owner or things.op == "things")) or things.singular:
            return self.refer(things)
        if noun.owner:
            return g.called("each of {them}", them=noun.the(2))
        return g.called("each {it}", it=noun.bare())


def _deed(word: HostWord, effect: Any, each: str, names: dict[str, str] | None = None) -> str:
    vocabulary, given = word.vocabulary, dict(names or {})
    if each and (own := vocabulary.own_words(effect)):
        return _for_each(own[1], each)
    if each:
        effect = structs.replace(effect, per=_COUNTED)
        given["each"] = say(" for each {each}", each=each)
    return deed_of(vocabulary, effect, word.holder, given=given)


def _for_each(deed: str, each: str) -> str:
    """The count goes before a rider such as “, for 2 rounds”."""
    deed, comma, rider = deed.partition(", for ")
    return say("{deed} for each {each}{rider}", deed=deed, each=each, rider=comma + rider)


def _in_third_person(words: str) -> str:
    return _YOURS.sub(lambda it: _THEIRS[it[0]], _YOU_AS_SUBJECT.sub(r"\1they", words))
