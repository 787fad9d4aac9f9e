"""What each card looks like: a playing card if it has just a suit and a rank, or else framed."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour, darker
from tabletop.core.shapes import Picture
from tabletop.core.wording import capitalised, folded, say
from tabletop.language.sentences.texts import Texts
from tabletop.language.tree import Script
from tabletop.model.inventory import ThingKind
from tabletop.table.art.figures import SQUARE
from tabletop.table.art.framed_cards import Design, Stat, card_back, framed_card
from tabletop.table.art.icons import STEP_ICONS, Icon, icon_for, icon_named
from tabletop.table.art.mixing import back_groups
from tabletop.table.art.palette import Colours, number_of
from tabletop.table.art.playing_cards import playing_card
from tabletop.table.art.values import Sign

_SUITS, _RANKS = ("suit", "colour", "color"), ("rank", "number", "value")
_COSTS = ("price", "cost")


class Cards:
    def __init__(
        self,
        script: Script,
        colours: Colours,
        signs: Mapping[str, Mapping[int, Sign]],
        folder: ArtFolder,
        texts: Texts,
    ) -> None:
        self._script, self._inventory, self._colours = script, script.inventory, colours
        self._signs, self._folder, self._texts = signs, folder, texts

    @cached_property
    def groups(self) -> dict[str, tuple[str, ...]]:
        return back_groups(self._script)

    @cached_property
    def _suit_colours(self) -> dict[str, set[Colour]]:
        """By deck, those of the suits that its cards can meet."""
        cards = [it for it in self._inventory.kinds if it.form == "card"]
        suits = {(it.deck, sign.colour) for it in cards if (sign := self._suit(it))}
        return {
            deck: {colour for other, colour in suits if other in group}
            for deck, group in self.groups.items()
        }

    def back(self, deck: str, icon: Icon | None, named: bool) -> Picture:
        """A second back differs in colour and in picture."""
        colours, backs = self._colours, list(dict.fromkeys(self.groups.values()))
        group = self.groups[deck]
        colour = colours.back
        if at := backs.index(group):
            colour = darker(colours.named(group[0]) or colours.hue(at), 0.2)
            icon = icon_for(group[0])
        name = capitalised(deck) if named and backs[1:] and len(group) == 1 else ""
        return card_back(colours, colour, icon, name)

    def face(self, number: int, least: float) -> Picture:
        kind = self._inventory.kinds[number]
        entry, sign, text = kind.entry, self._suit(kind), self._texts.thing(number).worded()
        rank = next((it for it in _RANKS if it in kind.properties), None)
        has_more = text or entry.art or entry.icon or entry.flavour or len(kind.properties) > 2
        if sign and rank and not has_more and ("{" in entry.name or "suit" in kind.properties):
            value = kind.properties[rank]
            word = self._inventory.scales[rank].words.get(value, str(value))
            return playing_card(self._colours, sign, word, least)
        return framed_card(self._colours, self._folder, self.design(number, text), least)

    def stand_in(self, number: int, name: str, text: str, least: float) -> Picture:
        """For a host's own card, where its own face is too small to be read."""
        design = replace(self.design(number, text), name=name, stats=())
        return framed_card(self._colours, self._folder, design, least)

    def _suit(self, kind: ThingKind) -> Sign | None:
        """Of its suit, or else of its first property that is a word."""
        names = [*_SUITS, *(it for it in kind.properties if it not in _RANKS)]
        found = (self._signs.get(it, {}).get(kind.properties.get(it, 0)) for it in names)
        return next(filter(None, found), None)

    def design(self, number: int, text: str) -> Design:
        colours, kind = self._colours, self._inventory.kinds[number]
        sign, tags = self._suit(kind), sorted(kind.tags)
        icon = icon_for(kind.name, kind.entry.icon) or next(self._other_icons(number), None)
        named = colours.named(kind.name) or colours.named(" ".join(tags))
        own = colours.hues[icon.hue] if icon else colours.hue(number_of(kind.name))
        colour = (
            (sign and sign.colour) or named or colours.unlike(own, self._suit_colours[kind.deck])
        )
        is_own_sign = sign and icon == sign.icon
        return Design(
            kind.name,
            colour,
            icon,
            colour if is_own_sign else named,
            kind.entry.art,
            tuple(self._stats(kind, icon)),
            " · ".join(map(capitalised, tags)),
            text,
            kind.entry.flavour,
        )

    def _other_icons(self, number: int) -> Iterator[Icon]:
        """From its suit, its tags and what it does."""
        kind, program = self._inventory.kinds[number], self._script.programs.get(number)
        sign = self._suit(kind)
        found = [sign and sign.icon, *map(icon_for, sorted(kind.tags))]
        blocks = program.by_trigger.values() if program else ()
        for step in (inner for block in blocks for outer in block for inner in outer.steps()):
            if step.do in ("add", "set", "multiply"):
                counter = step.value[0]
                found.append(icon_for(counter.name, counter.entry and counter.entry.icon))
            elif step.do in STEP_ICONS:
                found.append(icon_named(STEP_ICONS[step.do]))
        return filter(None, found)

    def _stats(self, kind: ThingKind, shown: Icon | None) -> Iterator[Stat]:
        colours = self._colours
        for name in sorted(kind.properties, key=lambda it: (it not in _COSTS, it not in _RANKS)):
            value = kind.properties[name]
            word = self._inventory.scales[name].words.get(value, say("{n}", n=value))
            sign = self._signs[name].get(value)
            if sign and name not in _RANKS:
                if not (folded(word) == folded(kind.name) and sign.icon == shown):
                    picture = Picture.of(100, 100, sign.drawn(colours, SQUARE.inset(5)))
                    yield Stat(word, "", picture)
            elif sign:
                yield Stat(word, word[:1].upper(), None)
            elif value or name in _RANKS or not self._signs[name]:
                icon = None if name in (*_COSTS, *_RANKS) else icon_for(name)
                drawn = icon and Picture.of(100, 100, icon.drawn(colours, SQUARE))
                yield Stat(name, word, drawn, name in _COSTS)
        for step in kind.entry.cost:
            counter = self._inventory.counters.get(step.stat or "")
            amount = 1 if step.amount is None else step.amount
            if counter and isinstance(amount, int) and not step.per:
                icon = icon_for(counter.name, counter.entry and counter.entry.icon)
                drawn = icon and Picture.of(100, 100, icon.drawn(colours, SQUARE))
                yield Stat(counter.name, f"−{abs(amount)}", drawn)
