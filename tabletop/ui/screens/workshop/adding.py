"""A new card: from nothing, from a copy, or from one of the cookbook's ideas."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tabletop.content.values import card_lists
from tabletop.core.colour import WHITE
from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.errors import TabletopError
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.wording import folded, say
from tabletop.language.files import CardsFile
from tabletop.language.hosting.files import HostCards
from tabletop.ui.screens.workshop import actions
from tabletop.ui.screens.workshop.desk import Desk
from tabletop.ui.screens.workshop.entry_editor import CardScene
from tabletop.ui.screens.workshop.live import Contents
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.dropdown import Option, drop
from tabletop.ui.toolkit.parts import Column, Flow
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Widget, button, button_width, heading, local, panel
from tabletop.workshop import library
from tabletop.workshop.changing import Edit
from tabletop.workshop.cookbook import Idea, ideas_for, with_idea
from tabletop.workshop.editing import entries
from tabletop.workshop.editing.entries import Entry
from tabletop.workshop.editing.forms import spoken

_SHEET = Box(0, 0, CARD_W, CARD_H)
_NO_CARD = Picture.of(
    CARD_W,
    CARD_H,
    Rect(_SHEET, theme.PAPER_SHADE, radius=CARD_W / 16),
    Text("A new rule", _SHEET.inset(CARD_W / 8), CARD_W / 5, theme.INK, "title"),
)


class AddScene(Scene):
    def __init__(self, app: Host, desk: Desk) -> None:
        super().__init__(app)
        self._desk, self._original = desk, desk.live.original.edition
        self._page = self.scroller()
        self._ideas = [
            (idea, next(iter(entries.idea_cards(self._original.content, idea)), None))
            for idea in ideas_for(desk.game.listing.id, terms=desk.live.terms)
            if idea.cards or idea.game or idea.tags
        ]
        self._faces: dict[str, Picture] = {}

    def update(self, seconds: float) -> None:
        """One picture a frame, so that the screen opens at once."""
        with_cards = [(idea, entry) for idea, entry in self._ideas if entry]
        for idea, entry in with_cards[len(self._faces) :][:1]:
            own = (self._desk.live.drawn or self._desk.live.original).edition
            cards = Contents.of(replace(own, content=with_idea(self._original.content, idea)))
            names = entries.names_made_by(entry.value(cards.edition.content))
            fronts = (it.front for it in cards.kit.cards if it.name in names)
            self._faces[idea.title] = next(fronts, _NO_CARD)
            self.refresh()

    def _add(self, edit: Edit, entry: Entry, is_new: bool = True) -> None:
        scene = partial(CardScene, self.app, self._desk, entry, is_new)
        self._desk.change(edit, then=lambda: self.app.replace(scene()))

    def _from_nothing(self, key: str) -> None:
        name = entries.free_card_name(self._desk.content, "New card")
        game, original = self._desk.game, self._original.content
        self._add(lambda it: entries.with_new_card(game, it, original, key, name), Entry(key, name))

    def _ask_for_deck(self) -> None:
        named: list[str] = []

        def check(typed: str) -> None:
            named[:] = [folded(library.tidy_name(typed))]
            if named[0] == SPACE:
                raise TabletopError("A board’s spaces have that name. Choose another.")

        prompt = "The rules then reach it by this name, as in draw from events."
        add = lambda: self._from_nothing(named[0])  # noqa: E731
        actions.ask_name(self.app, "Name the deck", prompt, "events", "Add", check, add)

    def _offer_copies(self) -> None:
        def copy(entry: Entry) -> None:
            name = entries.free_card_name(self._desk.content, entry.name)
            self._add(lambda it: entries.with_copy(it, entry, name), Entry(entry.holder, name))

        cards = entries.all_cards(self._desk.content)
        title = self._desk.live.terms.title
        options = [Option(it.name, title(it.name), partial(copy, it)) for it in cards]
        drop(self.app, "copy", options)

    def _from_idea(self, idea: Idea, entry: Entry | None) -> None:
        edit = partial(with_idea, idea=idea)
        if entry:
            add = partial(self._add, edit, entry, False)
        else:
            add = partial(self._desk.change, edit, then=self.on_back)
        self._desk.confirm_idea(idea, add)

    def build(self, area: Box) -> Iterator[Widget]:
        top, rest = heading("Add a card", area, self.on_back)
        yield from top
        yield panel(rest)
        viewport = rest.inset(24, 16)._replace(w=rest.w - 32)
        page = self._choices(Column(viewport.cut_right(BAR - 12)[1]))
        yield from self._page.wrap("ideas", page, viewport)

    def _choices(self, column: Column) -> Iterator[Widget]:
        yield column.text("Make your own", 22, face="title")
        content = self._desk.live.content or self._original.content
        keys, flow = list(card_lists(content)) or [entries.FIRST_DECK], Flow(column.take(0), 48, 58)
        blank = "A blank card: {list}" if keys[1:] else "A blank card"

        def place(text: str) -> Box:
            return flow.take(button_width(text, True) + 12, 10)

        for key in keys:
            add, text = (
                partial(self._from_nothing, key),
                say(blank, list=spoken(self._desk.live.terms.word(key))),
            )
            box, is_first = place(text), key == keys[0]
            yield button(
                f"new:{key}", text, box, add, theme.ACCENT, symbol="plus", default=is_first
            )
        if entries.all_cards(content):
            text = "A copy of a card"
            yield button("copy", text, place(text), self._offer_copies, symbol="copy")
        if isinstance(content.cards, CardsFile | HostCards) and card_lists(content):
            text = "A card in a new deck"
            yield button("new-deck", text, place(text), self._ask_for_deck, symbol="cards")
        column.take(flow.bottom - column.y, 20)
        if self._ideas:
            yield column.text("Or start from an idea", 22, face="title")
        places = column.grid(len(self._ideas), 350, 176, 12)
        for number, ((idea, entry), box) in enumerate(zip(self._ideas, places, strict=True)):
            add = partial(self._from_idea, idea, entry)
            yield Widget(box, self._tile(idea, entry, local(box)), f"idea:{number}", add)

    def _tile(self, idea: Idea, entry: Entry | None, box: Box) -> Picture:
        card, words = box.inset(12).cut_left((box.h - 24) * CARD_W / CARD_H, 14)
        title, about = words.cut_top(50, 2)
        face = self._faces.get(idea.title) if entry else _NO_CARD
        return Picture.of(
            box.w,
            box.h,
            Rect(box.inset(1), WHITE, theme.PAPER_SHADE, 2, 14),
            face.placed(card) if face else Rect(card, theme.PAPER_SHADE, radius=6),
            Text(idea.title, title, 20, theme.INK, "title", "left", min_size=15),
            Text(idea.about, about, 16, theme.INK, "text", "left", "top", 14),
        )
