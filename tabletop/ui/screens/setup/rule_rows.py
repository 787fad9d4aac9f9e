"""The two rule sets, and the house rules that fold away beneath them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from tabletop.content.rule_sets import TITLES
from tabletop.content.values import RuleField, rule_fields
from tabletop.core.errors import UsageError
from tabletop.core.geometry import Box
from tabletop.core.schema import PUBLISHED, RECOMMENDED, RuleSet
from tabletop.core.shapes import Picture, Rect, Text, disc
from tabletop.core.wording import say
from tabletop.play.draft import Draft
from tabletop.render.lettering import text_height
from tabletop.ui.screens.setup.tiles import tile_face
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.enlarging import smallest_text
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.widgets import Widget, button, field, icon, label, local, stepper, switch

_TITLE = 34
_MARK = 42
_MOST_BY_CLICKS = 30  # a wider range can be typed too


class RuleRows:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._is_unfolded = not draft.has_rule_sets
        self._typed: dict[str, tuple[str, int]] = {}  # the text, and the value that it went with

    def widgets(self, column: Column, text_size: float) -> Iterator[Widget]:
        rules = rule_fields(self._draft.filed)
        if self._draft.has_rule_sets:
            yield label("Which rules?", column.take(36, 6), 24, face="title")
            for rule_set in (RECOMMENDED, PUBLISHED):
                yield self._rule_set(rule_set, column, max(15, smallest_text(text_size)))
        if rules:
            yield from self._fold(column.take(36, 6))
        for rule in rules if self._is_unfolded else ():
            yield from self._rule(rule, column.take(38, 0 if rule.description else 8))
            if rule.description:
                about = rule.description
                yield column.text(about, 14.5, theme.MUTED, gap=10)

    def _rule_set(self, rule_set: RuleSet, column: Column, size: float) -> Widget:
        draft = self._draft
        obstacle = draft.why_not_recommended if rule_set == RECOMMENDED else ""
        line = obstacle or draft.filed.terms.title(self._about(rule_set))
        box = column.take(
            _TITLE + text_height(line, "text", size, column.box.w - _MARK - 12) + 10, 6
        )
        mark, words = local(box).cut_left(_MARK)
        top, about = words._replace(w=words.w - 12).cut_top(_TITLE)
        top = top.moved(0, 2)
        length, title = top.cut_right(top.w - 160)
        is_chosen, dot = rule_set == draft.rule_set, (mark.centre[0], top.centre[1])
        picture = Picture.of(
            box.w,
            box.h,
            tile_face(box, is_chosen),
            disc(
                dot, 10, theme.TEAL if is_chosen else "#ffffff", theme.MUTED, 0 if is_chosen else 1
            ),
            icon("check", Box.around(dot, 14, 14), "#ffffff") if is_chosen else None,
            Text(
                TITLES[rule_set], title, 20, theme.MUTED if obstacle else theme.INK, "title", "left"
            ),
            None if obstacle else self._length(rule_set, length),
            Text(line, about, size, theme.MUTED, "text", "left", "top"),
        )
        choose = None if obstacle else partial(setattr, draft, "wanted_rules", rule_set)
        return Widget(box, picture, f"rule-set:{rule_set}", choose)

    def _about(self, rule_set: RuleSet) -> str:
        draft = self._draft
        if rule_set == RECOMMENDED:
            return draft.about(rule_set) or "The changes that this version suggests."
        if draft.filed.version:
            return "The rules as this version’s files have them."
        return "The authors’ own rules, with none of those changes."

    def _length(self, rule_set: RuleSet, box: Box) -> Text | None:
        if length := self._draft.minutes(rule_set):
            text = say("About {length:# minute|# minutes}", length=length)
            return Text(text, box, 17, theme.TEAL, "bold", "right", min_size=14)
        if self._draft.listing.is_folder:
            return None
        is_changed = self._draft.house_rules_of(rule_set)
        text = "Length unknown with house rules" if is_changed else "Length not measured"
        return Text(text, box, 15, theme.MUTED, "text", "right", min_size=14)

    def _fold(self, box: Box) -> Iterator[Widget]:
        changed = len(self._draft.house_rules)
        reset, bar = box.cut_right(90, 8)
        arrow, words = local(bar).cut_left(_MARK)
        text = say("House rules{n:|: # changed|: # changed}", n=changed)
        picture = Picture.of(
            bar.w,
            bar.h,
            Rect(local(bar), theme.PAPER, radius=10),
            icon(
                "down" if self._is_unfolded else "next",
                Box.around(arrow.centre, 18, 18),
                theme.TEAL,
            ),
            Text(text, words, 18, theme.TEAL, "title", "left"),
        )
        toggle = partial(setattr, self, "_is_unfolded", not self._is_unfolded)
        yield Widget(bar, picture, "house-rules", toggle)
        if changed:
            yield button("reset", "Reset", reset, self._draft.reset_values)

    def _rule(self, rule: RuleField, box: Box) -> Iterator[Widget]:
        value = self._draft.edition.rule_values[rule.name]
        change = partial(self._draft.set_value, rule.name)
        is_changed = rule.name in self._draft.house_rules
        title = rule.title
        title = say("{rule} (changed)", rule=title) if is_changed else title
        if rule.is_switch:
            yield switch(rule.name, title, box, bool(value), change)
            return
        is_wide = self._draft.listing.is_folder and rule.high - rule.low > _MOST_BY_CLICKS
        control, words = box.cut_right(164 if is_wide else 124, 8)
        down = partial(change, value - 1) if value > rule.low else None
        up = partial(change, value + 1) if value < rule.high else None
        less, number, more = stepper(rule.name, str(value), control.inset(0, 1), down, up)
        if is_wide:
            text, then = self._typed.get(rule.name, ("", None))
            shown, typing = text if then == value else str(value), partial(self._type, rule)
            number = field(f"{rule.name}:typed", shown, number.box.inset(4), typing, False, 11)
        if is_wide and shown.strip() != str(value):
            template = "{rule} is still {value}: type {low} to {high}"
            text = say(template, rule=rule.title, low=rule.low, high=rule.high, value=value)
            yield label(text, words, 17, theme.DANGER, "bold")
        else:
            yield label(title, words, face="bold")
        yield from (less, number, more)

    def _type(self, rule: RuleField, text: str) -> None:
        """On the way to a number, the text may be none that the rule can have."""
        if re.fullmatch(r"-?\d+", text.strip()) and rule.low <= int(text) <= rule.high:
            with suppress(UsageError):
                self._draft.set_value(rule.name, int(text))
        self._typed[rule.name] = text, self._draft.edition.rule_values[rule.name]
