"""The log's lines in the past tense, in which the four games tell their own events."""

import re

from tabletop.core.messages import Message

# By the wording in the templates of `story` and `log`.
_PAST = {
    ", and {n:has|have} {total:none left|#|#}": " ({total:none left|now #|now #})",
    **dict.fromkeys(("is now", "{n:is|are} now"), "became"),
    "is": "was",
    "are": "were",
    "{n:is|are}": "{n:was|were}",
    "{n:gains|gain}": "gained",
    "{n:gets|get}": "got",
    "{n:goes|go}": "went",
    "{n:loses|lose}": "lost",
    "{n:pays|pay}": "paid",
    "begins": "began",
    "cannot": "could not",
    "captures": "captured",
    "chooses": "chose",
    "declines": "declined",
    "discards": "discarded",
    "draws": "drew",
    "gets": "got",
    "gives": "gave",
    "goes next": "was named to go next",
    "keeps": "kept",
    "looks": "looked",
    "misses": "missed",
    "moves": "moved",
    "names": "named",
    "now shows": "was turned to",
    "plays": "played",
    "puts": "put",
    "removes": "removed",
    "reveals": "revealed",
    "rolls": "rolled",
    "shows": "showed",
    "sows": "sowed",
    "takes": "took",
    "turns": "turned",
}
_PRESENT = re.compile(
    "|".join(
        rf"(?<![a-z{{|:]){re.escape(it)}(?![a-z}}|:])"
        for it in sorted(_PAST, key=len, reverse=True)
    )
)


def in_the_past(line: Message) -> Message:
    """Only templates change. Names and a designer's own words are holes, and stay as typed."""
    template = _PRESENT.sub(lambda found: _PAST[found[0]], line.template)
    holes = ((name, in_the_past(it) if isinstance(it, Message) else it) for name, it in line.holes)
    return Message(template, tuple(holes))
