"""What a designer's own words, loops and tables mean."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from tabletop.core.messages import Entry, Message, message, verbatim
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.claims import counts_as
from tabletop.language.sentences.steps import Writer
from tabletop.language.sentences.texts import Texts
from tabletop.language.tree import Kinds, Phrase, Script
from tabletop.model.inventory import Scale, Sort

_SHORT_ROUTINE = 8  # words


def shared_routines(script: Script) -> dict[str, Message]:
    """Those that are long, and that the turns and phases use more than once."""
    writer = Writer(script, in_full=True)
    on_cards = (*script.programs.values(), *script.space_programs.values())
    printed = {
        inner
        for program in on_cards
        for block in program.by_trigger.values()
        for step in block
        for inner in step.steps()
    }
    calls = [it for it in script.steps() if it.do == "block" and it.value and it not in printed]
    uses = Counter((it.value, writer.sentences(it.body)) for it in calls)
    return {
        name: words
        for (name, words), times in uses.items()
        if times > 1 and len(str(words).split()) > _SHORT_ROUTINE
    }


def glossary(script: Script, page: str, routines: Mapping[str, Message]) -> Iterator[Entry]:
    """Those that the page, a space or another of them uses."""
    routines = {name: words for name, words in routines.items() if f"“{name}”" in page}
    page = " ".join([page, *map(str, routines.values())])
    writer, texts = Writer(script), Texts(script)
    page = " ".join([page, *(str(texts.space(it)) for it in script.space_programs)])
    found: dict[str, Phrase] = {}
    for part in (it for phrase in script.phrases() for it in phrase.parts()):
        is_spoken = part.op == "defined" and not writer.is_written_out(part)
        if (is_spoken or part.op == "lookup") and part.value[0]:
            found.setdefault(part.value[0], part)
    whole, meanings = page, dict[str, Message]()
    while used := [it for it in found if it in page and it not in meanings]:
        for name in used:
            phrase = found[name]
            is_table = phrase.op == "lookup"
            meanings[name] = _table(phrase) if is_table else _meaning(script, writer, phrase)
        page = " ".join(str(meanings[it]) for it in used)
    said = [*((name, g.sentence(it)) for name, it in meanings.items()), *routines.items()]
    said += _tags(script, " ".join([whole, *map(str, meanings.values())]))
    for name, words in sorted(said, key=lambda it: it[0]):
        yield Entry(words, message("{it!c}", it=name), is_bullet=True)


def _tags(script: Script, page: str) -> Iterator[tuple[str, Message]]:
    """Which things bear each tag that the page speaks of."""
    kinds = script.inventory.kinds
    parts = (it for phrase in script.phrases() for it in phrase.parts())
    for tag in {it.value.word for it in parts if isinstance(it.value, Kinds)}:
        bearers = [it.term for it in kinds if tag in it.tags]
        if bearers and tag in page:
            yield tag, g.sentence(g.all_of(bearers))


def _meaning(script: Script, writer: Writer, word: Phrase) -> Message:
    (name, holder), body = word.value, word.args[0]
    if name in script.loops:
        places = body.args if body.op == "union" else (body,)
        stops = (writer.spoken(replace(writer.plain(it), singular=False)) for it in places)
        return message("{stops}, and round again", stops=g.chained("{a}, then {b}", stops))
    subject = None
    if holder and holder.name == "me":
        writer = writer.naming(holder, g.YOU)
    elif holder:
        subject = g.called("{it!a}", it=writer.head(word.args[1]))
        writer = writer.about(holder)
    if body.sort is Sort.TRUTH:
        return message(
            "{it} if {test}", it=counts_as(subject or g.YOU, name), test=writer.claim(body)
        )
    meaning = writer.spoken(replace(body, singular=False) if body.many else body)
    return (
        message("for {it}, {meaning}", it=subject.object, meaning=meaning) if subject else meaning
    )


def _table(lookup: Phrase) -> Message:
    (_, rows, default), scale = lookup.value, lookup.args[0].scale

    def word(scale: Scale | None, value: int) -> object:
        return verbatim(scale.word(value)) if scale else value

    said = [
        message("{key} gives {value}", key=word(scale, key), value=word(lookup.scale, value))
        for key, value in rows.items()
    ]
    rest = message("and any other gives {value}", value=word(lookup.scale, default))
    return g.chained("{a}, {b}", [*said, rest])
