"""Decks in random layouts, with a comment that says whose it is on any line."""

from itertools import count
from random import Random
from typing import ClassVar

from msgspec import structs

from tabletop.core.schema import CardEntry, Section


class Effect(Section, frozen=True, kw_only=True):
    do: str
    amount: int | None = None
    to: str | None = None


class Card(CardEntry, frozen=True, kw_only=True):
    shorthand: ClassVar = ("does", "far")

    serial: int  # unique, as is each effect's `do`, so that a test can follow them
    does: str | None = None
    far: int = 1
    effects: tuple[Effect, ...] = ()

    def longhand(self):
        if self.does is None:
            return self
        first = Effect(do=self.does, amount=self.far)
        return structs.replace(self, does=None, far=1, effects=(first, *self.effects))


class Deck(Section, frozen=True, kw_only=True):
    deck: tuple[Card, ...]
    title: str = ""


class Designer:
    """`trailing` and `above` give each comment's owner: a serial, then a key, `do` and key."""

    def __init__(self, seed):
        self.rng, self._numbers = Random(seed), count(10)
        self.trailing, self.above = {}, {}

    def effect(self):
        amount, to = self.rng.choice([None, 2, 3]), self.rng.choice([None, "me"])
        return Effect(do=f"act{next(self._numbers)}", amount=amount, to=to)

    def card(self):
        rng, serial = self.rng, next(self._numbers)
        short = {"does": f"act{serial}", "far": rng.choice([1, 4])} if rng.random() < 0.5 else {}
        return Card(
            name=f"{rng.choice(['Fox', 'Café', 'No. #', 'a: b'])} {serial}",
            count=rng.choice([1, 2, 3]),
            flavour=rng.choice(["", "", "sly - and quick"]),
            serial=serial,
            effects=tuple(self.effect() for _ in range(rng.randrange(4))),
            **short,
        )

    def _comment(self, owners, owner, chance):
        if self.rng.random() > chance:
            return ""
        comment = f"# {self.rng.choice(['', '- a, ', '{x: ', 'é] '])}<{next(self._numbers)}>"
        owners[comment] = owner
        return comment

    def _after(self, owner):
        return (comment := self._comment(self.trailing, owner, 0.6)) and f"  {comment}"

    def _over(self, owner, indent):
        return (comment := self._comment(self.above, owner, 0.2)) and f"{' ' * indent}{comment}\n"

    def _scalar(self, value):
        if not isinstance(value, str):
            return str(value)
        quotes = ['""', "''"] if "#" in value or ":" in value else ["", "", '""', "''", "“”"]
        quote = self.rng.choice(quotes)
        return quote[:1] + value + quote[1:]

    def _entries(self, value, owner):
        """Each with the text before its value, and its owner."""
        if isinstance(value, tuple):
            return [("", it, (*owner, getattr(it, "serial", None) or it.do)) for it in value]
        fields = [(it, getattr(value, it.name)) for it in structs.fields(value)]
        entries = [
            (f"{it.name}: ", own, (*owner, it.name)) for it, own in fields if own != it.default
        ]
        self.rng.shuffle(entries)
        return entries

    def _one_line(self, value):
        if isinstance(value, str | int):
            return self._scalar(value)
        inner = ", ".join(key + self._one_line(it) for key, it, _ in self._entries(value, ()))
        return f"[{inner}]" if isinstance(value, tuple) else f"{{{inner}}}"

    def _flow(self, value, owner, indent):
        """The text, and the owner of its last line."""
        if isinstance(value, str | int) or self.rng.random() < 0.45:
            return self._one_line(value), owner
        rng, entries, pad = self.rng, self._entries(value, owner), " " * (indent + 2)
        text, closer = "[]" if isinstance(value, tuple) else "{}"
        hangs_open, hangs_closed, commas_lead = (rng.random() < 0.3 for _ in range(3))
        text += "" if hangs_open else "\n"
        for at, (key, inner, its) in enumerate(entries):
            written, last = self._flow(inner, its, indent + 2)
            if at or not hangs_open:
                text += self._over(its, indent + 2) + pad
            text += ", " * (commas_lead and at > 0) + key + written
            is_last = at == len(entries) - 1
            if is_last and hangs_closed:
                return text + closer, last
            text += "," * (not commas_lead and (not is_last or rng.random() < 0.5))
            text += (self._after(last) if last else "") + "\n"
        return text + pad[:-1] + closer, None

    def _block(self, value, owner, indent, hangs=False):
        rng, text = self.rng, ""
        is_list, is_spaced = isinstance(value, tuple), rng.random() < 0.3
        for at, (key, inner, its) in enumerate(self._entries(value, owner)):
            if at or not hangs:
                text += "\n" * (is_list and is_spaced and at > 0)
                text += self._over(its, indent) + " " * indent
            if isinstance(inner, str | int) or rng.random() < 0.4:
                written, last = self._flow(inner, its, indent)
                text += (key or "- ") + written + (self._after(last) if last else "") + "\n"
            elif is_list:
                text += "- " + self._block(inner, its, indent + 2, hangs=True)
            else:
                text += (
                    key.rstrip() + "\n" + self._block(inner, its, indent + rng.choice([0, 2, 4]))
                )
        return text

    def text(self, deck):
        return "# the top\n" + self._block(deck, (), 0) + "# the end\n" * self.rng.randrange(2)

    def saved(self, text):
        """As some editor would, with the encoding that reads it."""
        rng, lines = self.rng, text.splitlines()
        if rng.random() < 0.3:
            width, chance = rng.choice([2, 4, 8]), rng.choice([0.3, 1])
            tabbed = [
                it.replace(" " * width, "\t", 1) if it[:width].isspace() else it for it in lines
            ]
            lines = [pair[rng.random() < chance] for pair in zip(lines, tabbed, strict=True)]
        if rng.random() < 0.2:
            lines = [line.replace("serial: ", "serial:\u00a0\u00ad") for line in lines]
        breaks = rng.choice([["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"]])
        text = "".join(line + rng.choice(breaks) for line in lines)
        text = text.rstrip("\r\n") if rng.random() < 0.3 else text
        encoding = rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
        return text.encode(encoding), encoding

    def edited(self, deck):
        cards = self._reordered(deck.deck, self.card, least=1)
        changed = [self._edited(it) if self.rng.random() < 0.3 else it for it in cards]
        return structs.replace(deck, deck=tuple(changed))

    def _reordered(self, entries, make, least):
        """Of deleting and adding, only one: together they are taken for a change."""
        rng, entries, adds = self.rng, list(entries), self.rng.random() < 0.5
        for _ in range(rng.randrange(3)):
            if adds:
                entries.insert(rng.randrange(len(entries) + 1), make())
            elif len(entries) > least:
                del entries[rng.randrange(len(entries))]
        if entries and rng.random() < 0.3:
            entry = entries.pop(rng.randrange(len(entries)))
            entries.insert(rng.randrange(len(entries) + 1), entry)
        return tuple(entries)

    def _edited(self, card):
        rng = self.rng
        if rng.random() < 0.5:
            changes = {"count": rng.randrange(1, 9), "flavour": rng.choice(["", "Мина, 猫"])}
            return structs.replace(card, **changes)
        card = card.longhand()
        if card.effects and rng.random() < 0.5:
            effects, at = list(card.effects), rng.randrange(len(card.effects))
            changes = {"amount": rng.choice([None, 7]), "to": rng.choice([None, "you"])}
            effects[at] = structs.replace(effects[at], **changes)
            return structs.replace(card, effects=tuple(effects))
        return structs.replace(card, effects=self._reordered(card.effects, self.effect, least=0))
