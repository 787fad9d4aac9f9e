"""An effect as a designer writes it: one flat line that reads as a sentence."""

from typing import Annotated, Literal

from msgspec import Meta, structs

from tabletop.core.schema import Phrase, Section, Term

MAX_EFFECTS = 8  # on one card or space

Number = Annotated[int, Meta(ge=-99, le=99)]


class Condition(Section, frozen=True, kw_only=True):
    """Every part that is given must hold."""

    that: Annotated[Phrase, Meta(description="Any condition, as a phrase.")] | None = None
    colour: Annotated[Term, Meta(description="Only with this colour.")] | None = None
    stat: Annotated[Term, Meta(description="The stat that `under` and `over` read.")] | None = None
    under: Annotated[Number, Meta(description="Only if the stat is less than this.")] | None = None
    over: Annotated[Number, Meta(description="Only if the stat is more than this.")] | None = None
    place: Annotated[Term, Meta(description="Only on this kind of space.")] | None = None
    holds: Annotated[Term, Meta(description="Only while holding this.")] | None = None
    lacks: Annotated[Term, Meta(description="Only while not holding this.")] | None = None
    whose: Annotated[
        Literal["target", "me"],
        Meta(description="Who must meet the condition: the one that the effect befalls, or me."),
    ] = "target"


ALWAYS = Condition()


class Effect(Section, frozen=True, kw_only=True):
    """A game's subclass adds the keys of its own actions, each `None` unless it is written.

    `Vocabulary.completed` fills in what is left out.
    """

    do: Annotated[Term, Meta(description="The action.")]
    to: Annotated[Term, Meta(description="Whom it befalls.")] | None = None
    trigger: Annotated[Term, Meta(description="When it acts.")] | None = None
    when: Annotated[Condition, Meta(description="It acts only if this holds.")] = ALWAYS
    amount: Annotated[Number, Meta(description="How much, or how many.")] | None = None
    per: Annotated[Term, Meta(description="A count or a stat to multiply it by.")] | None = None
    turns: Annotated[int, Meta(ge=1, le=9, description="How long it lasts.")] | None = None
    may: Annotated[bool, Meta(description="Whether the player can decline.")] = False

    def __post_init__(self) -> None:
        # People write `roll again` and `turn-start` too.
        for key in ("do", "to", "trigger"):
            if word := getattr(self, key):
                structs.force_setattr(self, key, word.replace(" ", "_").replace("-", "_"))


# Keys that go with every action. An action lists the others that it takes.
COMMON_KEYS = ("do", "to", "trigger", "when", "may")


def key_names(effect_type: type[Effect]) -> dict[str, str]:
    """From each key as it is written, to its field."""
    return dict(
        zip(effect_type.__struct_encode_fields__, effect_type.__struct_fields__, strict=True)
    )
