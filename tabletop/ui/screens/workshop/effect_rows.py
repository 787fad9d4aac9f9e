"""What a card or a space does: each effect as a sentence, with a menu at each blank."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import structs

from tabletop.core.colour import WHITE
from tabletop.core.effects.grammar import Effect
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.geometry import Box
from tabletop.core.memo import Cache
from tabletop.core.shapes import Picture, Rect, Sprite, Text, disc
from tabletop.core.wording import say
from tabletop.render.lettering import text_width
from tabletop.ui.screens.workshop.desk_scene import DeskScene
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.dropdown import Option, chevron, drop
from tabletop.ui.toolkit.parts import Column, Flow
from tabletop.ui.toolkit.widgets import Action, Widget, button, drawn, label, local
from tabletop.workshop.editing.menus import Choice, Menu
from tabletop.workshop.editing.sentences import Sentence, sentence_of

Effects = tuple[Effect, ...]

_SIZE, _SMALL = 19, 15
_LINE, _CHIP, _GAP = 40, 34, 6
_BLANK = "#d5ecec"


class EffectRows:
    def __init__(
        self,
        scene: DeskScene,
        holder: str,
        change: Callable[..., object],
        unfold: Callable[[int], object],
        name: str,
        trigger: str | None,
    ) -> None:
        """`change` gets the effects as they were shown, and the new ones.

        `unfold` shows one as fields. Effects inside a step have no `trigger` but the step's.
        """
        self._app, self._about, self._holder = scene.app, scene.form.about, holder
        self._live, self._change, self._unfold = scene.live, change, unfold
        self._name, self._trigger = name, trigger
        self._cache = Cache(32)

    def row(
        self, vocabulary: Vocabulary, effects: Effects, index: int, column: Column
    ) -> Iterator[Widget]:
        sentence = self._cache(sentence_of, vocabulary, effects[index], self._holder, self._trigger)
        top = column.take(0)
        badge, rest = top._replace(h=_CHIP).moved(0, 12).inset(12, 0).cut_left(_CHIP, 12)
        tools, words = rest.cut_right((4 if effects[1:] else 2) * 36 - 4, 12)
        flow = Flow(words, _CHIP, _LINE)
        widgets = list(self._sentence(sentence, flow, partial(self._opener, effects, index)))
        more = Flow(rest._replace(y=flow.bottom + _GAP), _CHIP, _CHIP)
        for menu in sentence.others:
            text = _chip_text(menu)
            box = more.take(text_width(text, "bold", _SMALL) + 36, _GAP)
            widgets.append(_chip(text, box, menu, *self._opener(effects, index, menu)))
        frame = column.take(more.bottom - top.y + 8, 8)
        yield drawn(frame, Rect(local(frame).inset(1), WHITE, theme.PAPER_SHADE, 2, 14))
        symbol = Sprite(sentence.icon, local(badge).inset(6), theme.ON_GROUND)
        yield drawn(badge, disc(local(badge).centre, _CHIP / 2, theme.TEAL), symbol)
        yield from widgets
        yield from self._tools(effects, index, tools)

    def _sentence(
        self, sentence: Sentence, flow: Flow, opener: Callable[[Menu], tuple[str, Action]]
    ) -> Iterator[Widget]:
        space = text_width("n n", "text", _SIZE) - text_width("nn", "text", _SIZE) + 1
        for text, menu in sentence.parts:
            if menu:
                box = flow.take(text_width(text, "bold", _SIZE) + 36, 0, 10)
                yield _blank(text, box, *opener(menu))
                continue
            flow.take(0, space if text[0] == " " else 2)
            for word in text.split():
                yield label(word, flow.take(text_width(word, "text", _SIZE), space - 2), _SIZE)

    def _opener(self, effects: Effects, index: int, menu: Menu) -> tuple[str, Action]:
        key = f"{self._name}:{index}:{menu.key}"
        self._about[key] = menu.about

        def drop_choices() -> None:
            with self._live.terms.in_use():
                self._drop(key, menu.choices(), effects, index, menu.title)

        return key, drop_choices

    def _drop(
        self, key: str, choices: Sequence[Choice], effects: Effects, index: int, title: str
    ) -> None:
        def choose(choice: Choice) -> None:
            if choice.effect is None:
                self._drop(key, choice.more, effects, index, choice.text)
            elif not choice.is_chosen:
                new = (
                    structs.replace(choice.effect, trigger=None) if self._trigger else choice.effect
                )
                self._change(effects, (*effects[:index], new, *effects[index + 1 :]))

        options = [
            Option(
                it.key,
                it.text,
                partial(choose, it),
                it.detail,
                it.is_chosen,
                it.icon,
            )
            for it in choices
        ]
        drop(self._app, key, options or [Option("none", "Nothing fits here", None)], title)

    def _tools(self, effects: Effects, index: int, box: Box) -> Iterator[Widget]:
        rest = (*effects[:index], *effects[index + 1 :])

        def moved(to: int) -> Action | None:
            new = (*rest[:to], effects[index], *rest[to:])
            return partial(self._change, effects, new) if 0 <= to < len(effects) else None

        tools = [
            ("up", "up", moved(index - 1), "Let it act sooner."),
            ("down", "down", moved(index + 1), "Let it act later."),
            ("remove", "trash", partial(self._change, effects, rest), "Remove this effect."),
        ][0 if rest else 2 :]
        about = "Show its keys as fields, in which you can type any phrase."
        tools.insert(0, ("fields", "pencil", partial(self._unfold, index), about))
        for (name, symbol, action, about), place in zip(
            tools, box.columns(len(tools), 4), strict=True
        ):
            key = f"{self._name}:{index}:{name}"
            self._about[key] = about
            yield button(key, "", place, action, symbol=symbol)


def _blank(text: str, box: Box, key: str, action: Action) -> Widget:
    arrow, words = local(box).inset(9, 0).cut_right(12, 2)
    picture = Picture.of(
        box.w,
        box.h,
        Rect(local(box), _BLANK, radius=9),
        Text(text, words, _SIZE, theme.INK, "bold", "left", min_size=14),
        chevron(arrow.centre, theme.TEAL),
    )
    return Widget(box, picture, key, action)


def _chip_text(menu: Menu) -> str:
    if not menu.is_written:
        return menu.title
    chosen = next((each.text for each in menu.choices() if each.is_chosen), menu.value)
    return say("{key}: {value}", key=menu.title, value=chosen)


def _chip(text: str, box: Box, menu: Menu, key: str, action: Action) -> Widget:
    """A blank that has no words in the sentence. It is quiet until it is set."""
    arrow, words = local(box).inset(10, 0).cut_right(10, 2)
    ground, ink = (_BLANK, theme.INK) if menu.is_written else (theme.PAPER, theme.MUTED)
    picture = Picture.of(
        box.w,
        box.h,
        Rect(local(box).inset(0, 2), ground, radius=15),
        Text(text, words, _SMALL, ink, "bold", "left", min_size=14),
        chevron(arrow.centre, ink),
    )
    return Widget(box, picture, key, action)
