"""The drawn parts that a creature is put together from. Each word names a sprite."""

from typing import Annotated, Literal, get_args
from zlib import crc32

from msgspec import Meta

from tabletop.core.rng import Rng
from tabletop.core.schema import Section

# fmt: off
Icon = Literal[
    "heart", "burst", "flower", "bolt", "star", "shield", "gem", "cloud", "berry", "sun", "leaf",
    "drop",
]
Outline = Literal["round", "square", "arrow", "dovetail", "diamond", "fork"]
Eyes = Literal[
    "round", "dots", "happy", "sleepy", "fierce", "wink", "lashes", "starry", "owl", "shades",
    "specs", "cyclops", "worried", "three",
]
Mouth = Literal[
    "smile", "grin", "cat", "buck", "fangs", "beak", "tongue", "snout", "smirk", "teeth", "lips",
    "wobble", "trunk", "tusks",
]
# These grow at the sides of the head, so that they show beside an opening on top.
Ears = Literal[
    "bunny", "cat", "bear", "mouse", "horns", "antlers", "antennae", "floppy", "fins", "wings",
    "leaves", "ram", "tufts", "claws", "pompoms", "gills",
]
Hat = Literal[
    "sprout", "unicorn", "crown", "quiff", "toadstool", "flame", "bow", "party", "top_hat", "cloud",
    "spikes", "nightcap", "bulb", "fruit", "rose", "peaks", "spout", "headphones", "tiara",
]
Marks = Literal[
    "blush", "freckles", "whiskers", "stripes", "spots", "mask", "patch", "moustache", "plaster",
    "scales", "sparkles", "muzzle",
]
# fmt: on


class Look(Section, frozen=True, kw_only=True):
    eyes: Annotated[Eyes, Meta(description="Its eyes.")] | None = None
    mouth: Annotated[Mouth, Meta(description="Its smile.")] | None = None
    ears: Annotated[Ears, Meta(description="What grows beside its head.")] | None = None
    hat: Annotated[Hat, Meta(description="What it wears, if its top is closed.")] | None = None
    marks: Annotated[Marks, Meta(description="The marks on its face.")] | None = None


def completed(look: Look, name: str) -> Look:
    """A whole face. What the designer left out follows from the name, the same every time."""
    rng = Rng(crc32(name.encode(errors="replace")))
    eyes, mouth, ears, marks = (rng.choice(get_args(part)) for part in (Eyes, Mouth, Ears, Marks))
    return Look(
        eyes=look.eyes or eyes,
        mouth=look.mouth or mouth,
        ears=look.ears or (None if look.hat else ears),
        hat=look.hat,
        marks=look.marks or marks,
    )
