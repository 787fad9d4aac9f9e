"""The form for one card or one kind of space, beside its picture."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tabletop.content.faults import Trail
from tabletop.content.varied import as_published
from tabletop.core.effects.vocabulary import SPACE, Vocabulary
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Rect
from tabletop.core.wording import capitalised, say
from tabletop.language.files import Card, Content, Space
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.language.reading.script import TRIGGERS
from tabletop.table.art.library import LIBRARY
from tabletop.ui.screens.workshop.desk import Desk
from tabletop.ui.screens.workshop.desk_scene import DeskScene
from tabletop.ui.screens.workshop.effect_rows import Effects
from tabletop.ui.screens.workshop.host_form import SHARED_KEYS, HostForm
from tabletop.ui.screens.workshop.script_form import ScriptForm
from tabletop.ui.screens.workshop.tiles import space_looks
from tabletop.ui.screens.workshop.varied_rows import varied_rows
from tabletop.ui.shared.faults import problem_notes
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.menu import Entry as Use
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.scene import Host
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Widget, button, drawn, label, local, panel
from tabletop.workshop import art
from tabletop.workshop.changing import Edit
from tabletop.workshop.editing import boards, entries, steps
from tabletop.workshop.editing.entries import Entry
from tabletop.workshop.editing.forms import Input, groups_of, with_rule_sets
from tabletop.workshop.editing.hosted import StepInput

_SAVED = "Every change is saved at once. To use your own picture, drop its file on this window."
_ORIGINAL = "This is the original. Change anything, and you get a version of your own."


class EntryScene(DeskScene):
    def __init__(self, app: Host, desk: Desk, entry: Entry, is_new: bool = False) -> None:
        super().__init__(app, desk)
        self._page = self.scroller()
        self.show(entry)
        self.focus_key = "input:name" if is_new else ""

    def show(self, entry: Entry) -> None:
        self.form.finish()
        self.entry, self.form.complaint, self._page.offset = entry, "", 0
        self._script_form = ScriptForm(self, self._set_steps)
        self._host_form = HostForm(self, entry.holder, self._set_shown_steps)
        self._content: Any = None
        self._take_content()

    def _take_content(self) -> None:
        """While the files cannot be read, the form keeps what it showed."""
        content = self.live.content
        if content is not None and content is not self._content and self.entry.find(content):
            self._content, self._published = content, as_published(content)
            self._problems = list(self.desk.game.check(self._published))
            with self.live.terms.in_use():
                self._words: Vocabulary | None = self.desk.game.vocabulary(self._published)

    def on_reloaded(self) -> None:
        content = self.live.content
        if content is not None and not self.entry.find(content):
            renamed = entries.followed(self.entry, self._content, content)
            self.entry = renamed or self.entry
            if renamed is None:
                self.app.pop()
        if content is None:
            self.app.pop()  # the gallery lists the faults
        self.refresh()

    def on_drop(self, file: Path) -> bool:
        if art.is_picture(file):
            self.desk.give_picture(self.entry, file)
            self.refresh()
        return art.is_picture(file)

    def form_trail(self) -> Trail:
        return self.entry.trail(self._content)

    def set_value(self, entry: Input, value: Any, run: object = None) -> None:
        def follow() -> None:
            if entry.trail == ("name",) and self.entry.holder != SPACE:
                self.entry = Entry(self.entry.holder, value)

        edit = partial(entries.with_value, entry=self.entry, trail=entry.trail, value=value)
        if isinstance(entry, StepInput):
            way = entry.trail
            self.desk.change(lambda it: entries.with_shown_value(it, self.entry, way, value), run)
        elif entry.trail[0] in (steps.PROPERTIES, steps.EACH):
            self.desk.change(lambda it: steps.with_own(it, self._way(it, entry.trail), value), run)
        else:
            self.desk.change(edit, run, follow)

    def _way(self, content: Any, trail: Trail) -> Trail:
        return *self.entry.trail(content), *trail

    def words_for(self, entry: Input) -> Sequence[Any]:
        if self._is_in_the_language and entry.trail[-1] in steps.CHOSEN:
            holder = "space" if self.entry.holder == SPACE else "card"
            return sorted(LIBRARY) if entry.trail[-1] == "icon" else TRIGGERS[holder]
        return super().words_for(entry)

    @property
    def _is_in_the_language(self) -> bool:
        return isinstance(self.entry.value(self._content), Card | Space)

    def _set_shown_steps(
        self, trail: Trail, old: Effects, new: Effects, first: Edit | None
    ) -> None:
        self.desk.change(
            lambda it: entries.with_effects(first(it) if first else it, self.entry, old, new, trail)
        )

    def _set_steps(self, trail: Trail, old: Effects, new: Effects) -> None:
        self.desk.change(lambda it: steps.with_steps(it, self._way(it, trail), old, new))

    @abstractmethod
    def uses(self) -> list[Use]:
        """The buttons of the top bar."""

    @abstractmethod
    def picture(self, value: Any, box: Box) -> Iterator[Widget]:
        """All that is left of the form."""

    def build(self, area: Box) -> Iterator[Widget]:
        self._take_content()
        value = self.entry.value(self._content)
        top, rest = self.top_bar(value.name, area, self.uses())
        yield from top
        left, page = rest.cut_left(min(440, (rest.h - 170) * CARD_W / CARD_H), 24)
        yield panel(page)
        foot, viewport = page.inset(24, 12).cut_bottom(40, 6)
        viewport = viewport._replace(w=viewport.w + 20)
        column = Column(viewport.cut_right(BAR - 12)[1].moved(0, 8))
        yield from self._page.wrap("form", self._form(value, column), viewport)
        line = foot.moved(0, -3)._replace(h=2)
        yield drawn(line, Rect(local(line), theme.PAPER_SHADE))
        yield from self.help_line(foot, _ORIGINAL if self.live.is_original else _SAVED)
        yield from self.picture(as_published(value), left)

    def _form(self, value: Any, column: Column) -> Iterator[Widget]:
        if isinstance(self._content, Content):
            own = self.entry.problems(self._content, self._problems)
            self._script_form.note_faults(self._content, own)
            yield from self._script_form.widgets(self._content, value, column)
            return
        shown, host = entries.in_longhand(value), self._host_form
        assert isinstance(self._words, HostVocabulary)
        host.take(self._words, shown, self._problems)
        if self._is_in_the_language:
            yield from host.widgets(self._content, value, column)
            for group in with_rule_sets([], value):
                if group.trail[0] in steps.STEP_LISTS:
                    yield from varied_rows(self.form, group, column, self.set_value)
            return
        hidden = (*getattr(value, "shorthand", ()), *SHARED_KEYS)
        for group in with_rule_sets(groups_of(shown, self._published, hidden), value):
            if group.kind == "varied":
                yield from varied_rows(self.form, group, column, self.set_value)
                continue
            if group.title:
                title = "What it does" if group.kind == "effects" else group.title
                yield label(title, column.take(34, 4), 21, face="title")
            if group.kind == "effects":
                yield from host.effects(column)
            yield from self.form.grid(group.inputs, column)
        yield from host.shared_keys(value, column)

    def notes(self, column: Column) -> Iterator[Widget]:
        """Its own faults, or else any that stop the version from being played."""
        own = self.entry.problems(self._content, self._problems)
        return problem_notes(own or [it for it in self._problems if not it.warning][:1], column)


class CardScene(EntryScene):
    def __init__(self, app: Host, desk: Desk, entry: Entry, is_new: bool = False) -> None:
        super().__init__(app, desk, entry, is_new)
        self._side = self.scroller()

    def uses(self) -> list[Use]:
        return [
            Use("copy", "Copy", "copy", self._copy),
            Use("delete", "Delete", "trash", self._delete),
            Use("try", "Try it", "play", lambda: self.try_out(self._first_name())),
        ]

    def _first_name(self) -> str:
        """An entry with `each` makes several cards."""
        return next(iter(entries.names_made_by(self.entry.value(self._content))), self.entry.name)

    def _copy(self) -> None:
        entry = self.entry
        copy = Entry(entry.holder, entries.free_card_name(self._content, entry.name))

        def show() -> None:
            self.show(copy)
            self.focus_key = "input:name"

        self.desk.change(lambda content: entries.with_copy(content, entry, copy.name), then=show)

    def _delete(self) -> None:
        self.desk.change(lambda content: entries.without(content, self.entry), then=self.app.pop)

    def _turn(self, by: int) -> None:
        cards = entries.all_cards(self._content)
        self.show(cards[(cards.index(self.entry) + by) % len(cards)])

    def picture(self, value: Any, box: Box) -> Iterator[Widget]:
        front, rest = box.cut_top(box.w * CARD_H / CARD_W, 12)
        bottom, rest = rest.cut_bottom(40, 8)
        drawn_cards = (self.live.drawn or self.live.original).kit.cards
        face = next((each for each in drawn_cards if each.name == self._first_name()), None)
        if not all(each.warning for each in self.entry.problems(self._content, self._problems)):
            face = None
        if face:
            yield Widget(front, face.front, shadow=True)
        else:
            yield panel(front, theme.GROUND_LIGHT)
            text = "Its picture shows once its faults are mended."
            yield label(text, front.inset(24), 19, theme.ON_GROUND, align="centre")
        rest = rest._replace(w=rest.w + 20)
        column = Column(rest.cut_right(20)[1], self.app.settings.text_size)
        words = list(self.notes(column))
        if face and not words:
            words.append(column.text(face.meaning, 16, theme.ON_GROUND))
        yield from self._side.wrap("side", words, rest)
        cards = entries.all_cards(self._content)
        previous, bottom = bottom.cut_left(48, 8)
        following, middle = bottom.cut_right(48, 8)
        for key, symbol, place, by in (
            ("previous", "back", previous, -1),
            ("next", "next", following, 1),
        ):
            turn = partial(self._turn, by)
            yield button(key, "", place, turn, theme.GROUND_LIGHT, symbol=symbol)
        where = say("{number} of {count}", number=cards.index(self.entry) + 1, count=len(cards))
        if line := self.live.shown and self.live.shown.places.get(value.name):
            template = "{where} · {file}, line {line}"
            where = say(template, where=where, file=line.file.name, line=line.line)
        yield label(where, middle, 15, theme.ON_GROUND_MUTED, align="centre")


class SpaceScene(EntryScene):
    def uses(self) -> list[Use]:
        return [
            Use("delete", "Delete", "trash", self._delete),
            Use("done", "Paint with it", "brush", self.on_back),
        ]

    def _delete(self) -> None:
        ground = boards.ground_in(self.live.original.edition.content)
        edit = partial(entries.without_space, mark=self.entry.name, ground=ground)
        self.desk.change(edit, then=self.app.pop)

    def picture(self, value: Any, box: Box) -> Iterator[Widget]:
        column = Column(box, self.app.settings.text_size)
        tile, text = space_looks(self.live, self._published)[self.entry.name]
        yield Widget(column.take(box.w * 0.7, 16).fit(1, 1), tile, shadow=True)
        yield column.text(capitalised(text), 18, theme.ON_GROUND, gap=12)
        written = say("In board.yaml, it is the character {mark}", mark=self.entry.name)
        yield column.text(written, 15, theme.ON_GROUND_MUTED, gap=16)
        own = self.entry.problems(self._content, self._problems)
        yield from problem_notes([each for each in own if not each.warning], column)
