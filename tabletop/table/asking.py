"""What the table asks of the player: the prompt, the buttons, and what the chooser holds."""

from collections.abc import Iterator
from math import ceil

from tabletop.core.geometry import Box
from tabletop.core.table import OPEN_CHOICES, TOGGLE, Button, Item, Pick, Tip
from tabletop.core.wording import capitalised, say, whose
from tabletop.language.tree import Action, Phase, Variable
from tabletop.model.inventory import Sort
from tabletop.table import chooser
from tabletop.table.chooser import Choice
from tabletop.table.context import Moment, Outfit
from tabletop.table.gestures import (
    ACTION,
    DONE,
    NO,
    NUMBER,
    OPTION,
    PLACE,
    SEAT,
    THING,
    may_have_a_button,
    parsed,
)
from tabletop.table.plan import CHIP_H, GAP, Room
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.things import picture_of, tip_of

_MOST_BUTTONS = 4
_MOST_FORBIDDEN = 20  # more dimmed numbers would bury those on offer
_MOST_STRIP_ROWS, _ONE_ROW_H = 3, 54
_MOST_LETTERS = 36  # on all the bar's buttons together


def _in_the_strip(outfit: Outfit, phase: Phase) -> list[Action]:
    """A phase with more actions than the bar has buttons keeps them on the table."""
    plain = [action for action in phase.actions if not action.picks]
    if outfit.survey.is_all_dice:  # whose buttons are all that there is to play with
        return plain
    is_long = len(plain) > 2 and sum(len(it.name) for it in plain) > _MOST_LETTERS
    return plain if len(plain) > _MOST_BUTTONS or is_long else []


def _strip_grid(outfit: Outfit, actions: list[Action], room_w: float) -> tuple[float, int, int]:
    labels = (outfit.texts.action_label(it).worded() for it in actions)
    w = min(170, max(130, *map(chooser.chip_w, labels)))
    if chooser.grid_of(len(actions), w, room_w)[1] > _MOST_STRIP_ROWS - 1:
        w = max(96, min(w, (room_w + 8) / ceil(len(actions) / _MOST_STRIP_ROWS) - 8.1))
    columns, rows = chooser.grid_of(len(actions), w, room_w)
    return w, columns, min(rows, _MOST_STRIP_ROWS)


def strip_h(outfit: Outfit, w: float) -> float:
    strips = filter(None, (_in_the_strip(outfit, it) for it in outfit.script.phases))
    rows = max((_strip_grid(outfit, it, w)[2] for it in strips), default=0)
    return _ONE_ROW_H if rows == 1 else max(0, rows * (CHIP_H + 8) - 8)


class Asking:
    def __init__(self, moment: Moment) -> None:
        self._moment, self._outfit, self._state = moment, moment.outfit, moment.state
        self._stage, self._texts = moment.stage, moment.outfit.texts
        question = self._state.question
        self._step = moment.outfit.script.asking[question.frame.at] if question else None
        decision = moment.decision
        self._under_way = decision.under_way(self._stage.picks) if decision else []

    def _next_picks(self) -> list[tuple[Action, int]]:
        """Those that are being made now, rather than waiting behind a button."""
        behind = self._stage.offered if not self._stage.picks else frozenset()
        return [
            (action, index)
            for action, index in self._under_way
            if index < len(action.picks) and pick_of(ACTION, action.number) not in behind
        ]

    def prompt(self) -> str:
        moment, state, texts = self._moment, self._state, self._texts
        name = self._outfit.players[moment.to_act].name
        if state.result:
            return self._outfit.story.ending(state).worded()
        if state.question:
            return texts.question_prompt(name, state.question.frame.at).worded()
        if not moment.decision:
            return say("{whose} turn", whose=whose(name))
        actions, picks = [action for action, _ in self._under_way], self._next_picks()
        is_picking = len(actions) == 1 or (self._stage.picks and self._stage.picks[-1][0] == TOGGLE)
        if picks and is_picking:
            return texts.pick_prompt(name, *picks[0], state.taken).worded()
        return texts.turn_prompt(name, actions, state.taken).worded()

    def _label(self, pick: Pick) -> str:
        what, number = parsed(pick)
        if what == ACTION:
            return self._texts.action_label(self._outfit.script.actions[number]).worded()
        if pick == DONE:
            last = [
                it
                for it, index in self._next_picks()
                if index == len(it.picks) - 1 and it.picks[index].variable.many
            ]
            return self._label(pick_of(ACTION, last[0].number)) if len(last) == 1 else "Done"
        assert self._state.question
        key = self._state.question.frame.at
        return (
            self._texts.decline_label(key) if pick == NO else self._texts.choice_labels(key)[number]
        ).worded()

    def _phase(self) -> Phase:
        phases = self._outfit.script.phases
        return phases[min(self._state.phase, len(phases) - 1)]

    def _standing(self) -> list[Pick]:
        """The actions whose buttons keep their places in the bar, on offer or not."""
        phase = self._phase()
        if self._step or not self._moment.decision or _in_the_strip(self._outfit, phase):
            return []
        return [pick_of(ACTION, it.number) for it in phase.actions if not it.picks]

    def needs_a_wide_bar(self) -> bool:
        """Room is kept for buttons that come and go, so that the standing ones never move."""
        phase = self._phase()
        standing = sum(not it.picks for it in phase.actions)
        others = sum(may_have_a_button(it, phase) for it in phase.actions if it.picks)
        return standing > 0 and standing + others > 2 and not _in_the_strip(self._outfit, phase)

    def buttons(self) -> list[Button]:
        """Call it after the table's items are made, since it takes only what they leave."""
        is_short = bool(self._step and self._step.do != "choose")
        standing, offered = self._standing(), self._stage.offered
        picks = [
            pick
            for pick in sorted(offered - self._moment.reached - {*standing}, key=_order)
            if pick in (DONE, NO)
            or parsed(pick)[0] == ACTION
            or (parsed(pick)[0] == OPTION and is_short)
        ]
        if len(picks) + len(standing) > _MOST_BUTTONS:
            picks = [it for it in picks if it in (DONE, NO)]
        standing = standing if len(picks) + len(standing) <= _MOST_BUTTONS else []
        self._moment.reached.update(picks, standing)
        found = [Button(self._label(pick), pick) for pick in picks]
        # Until enough is picked, only this tells what picking several things is for.
        is_gathering = any(it.picks[index].variable.many for it, index in self._next_picks())
        is_gathering |= bool(self._moment.decision and self._picks_several())
        if is_gathering and DONE not in picks and len(found) + len(standing) < _MOST_BUTTONS:
            found.append(Button(self._label(DONE), DONE, waits=True))
        # The bar fills from the right.
        return [*found, *(Button(self._label(it), it, it not in offered) for it in standing)]

    def _picks_several(self) -> bool:
        step = self._step
        return bool(step and step.do == "pick" and step.value[0].variable.many)

    def strip_items(self, room: Box) -> Iterator[Item]:
        if not (actions := _in_the_strip(self._outfit, self._phase())):
            return
        w, columns, rows = _strip_grid(self._outfit, actions, room.w)
        actions = actions[: columns * rows]
        boxes = chooser.cells_in(
            room, len(actions), columns, w, min(room.h, _ONE_ROW_H) if rows == 1 else CHIP_H
        )
        for action, box in zip(actions, boxes, strict=True):
            pick = self._moment.pick(ACTION, action.number)
            yield chooser.chip(self._moment, pick, self._choice(pick), box)

    def _variable(self, sort: Sort) -> Variable:
        if self._step:
            variable: Variable = self._step.value[0].variable
            return variable
        variables = (action.picks[index].variable for action, index in self._next_picks())
        return next(it for it in variables if it.sort is sort)

    def _choice(self, pick: Pick) -> Choice:
        (what, number), outfit, state = parsed(pick), self._outfit, self._state
        if what == THING:
            tip, place = tip_of(outfit, state, number), state.where[number]
            if number < outfit.parts.cards:
                return Choice(pick, tip=tip, card=outfit.parts.kind_of[number])
            label = say(
                "{thing}, {place}", thing=tip.title, place=outfit.story.place(place).worded()
            )
            return Choice(pick, label, picture_of(outfit, state, number, 24), tip)
        if what == PLACE:
            return Choice(pick, capitalised(outfit.story.place(number).worded()))
        if what == SEAT:
            return Choice(pick, outfit.players[number].name, outfit.art.seat(number).emblem)
        if what == NUMBER:
            variable = self._variable(Sort.NUMBER)
            icon = outfit.art.value(variable.scale, number) if variable.scale else None
            return Choice(pick, capitalised(outfit.story.value(variable, number).worded()), icon)
        label = self._label(pick)
        text = (
            self._texts.action_tip(outfit.script.actions[number]).worded() if what == ACTION else ""
        )
        return Choice(pick, label, tip=Tip(label, text) if text or len(label) > 60 else None)

    def _shown(self) -> list[Choice]:
        """Cards that this seat alone is looking at."""
        question, outfit = self._state.question, self._outfit
        cards = question.shown if question and question.seat == self._moment.view.seat else ()
        return [
            Choice(None, tip=tip_of(outfit, self._state, it), card=outfit.parts.kind_of[it])
            for it in cards
            if it < outfit.parts.cards
        ]

    def with_chooser(
        self, items: list[Item], buttons: list[Button], plan: Room, wide: Box
    ) -> list[Item]:
        """It opens by itself, unless the move could as well begin with something on the table."""
        moment, stage, state = self._moment, self._stage, self._state
        missing, choices = stage.offered - moment.reached, self._shown()
        if not (missing or choices):
            return items
        picks = stage.offered - {it.pick for it in buttons}
        is_due = bool(
            choices
            or stage.picks
            or state.question
            or not {it for it in picks - missing if parsed(it)[0] != ACTION}
        )
        missing |= self._forbidden_numbers(missing)
        picks |= missing
        choices += map(
            self._choice,
            sorted(picks, key=_order)
            if any(parsed(it)[0] in (THING, PLACE, SEAT) for it in missing)
            and not moment.parts.board
            else sorted(missing, key=_order),
        )
        made = sum(it[0] != TOGGLE for it in stage.picks)
        now = f"{state.turn} {len(state.taken)} {made} {state.question and state.question.frame}"
        is_turned = stage.peeks.get("chooser") == now
        peek = "chooser", "" if is_turned else now
        is_large = any(it.card is not None for it in choices) or not chooser.fits(
            choices, plan.chooser
        )
        room = wide if is_large else plan.chooser
        if is_due == is_turned:
            corner = Box(plan.middle.right - 124, plan.middle.bottom - CHIP_H, 124, CHIP_H)
            return [
                *items,
                chooser.chip(moment, OPEN_CHOICES, Choice(None, "Choices…"), corner, peek),
            ]
        picked = [it.box for it in items if it.pick in stage.picks and it.pick not in stage.offered]
        worths = (*((it.box, self._worth(it)) for it in items if it.picture), (plan.log, 0.3))

        def put(frame: Box) -> Box:
            if is_large or not plan.is_free:  # beside a board, it has the column
                return chooser.clear_of(picked, room, frame)
            return self._outfit.cache(chooser.covering_least, worths, stage.area.inset(GAP), frame)

        frame, *rest = chooser.chooser_items(moment, choices, self._title(), room, put)
        hide = chooser.chip(
            moment, "chooser:hide", Choice(None, "Hide"), chooser.corner_of(frame.box), peek
        )
        if state.question and state.question.shown:
            done = Choice(pick_of(OPTION, 0), self._label(pick_of(OPTION, 0)))
            hide = chooser.chip(moment, "chooser:done", done, hide.box)
        return [*chooser.covered(items, frame.box), frame, *rest, hide]

    def _worth(self, item: Item) -> float:
        """How much it matters that the chooser leaves it in sight."""
        if item.key in ("mat", "tray"):
            return 0
        if item.held is not None or self._moment.is_live(item.pick or ""):
            return 4
        return 0 if item.key.startswith(f"{PLACE}:") else 1

    def _forbidden_numbers(self, missing: frozenset[Pick]) -> set[Pick]:
        """They stand dimmed among those on offer, and a press on one says why."""
        decision = self._moment.decision
        if not (decision and any(parsed(it)[0] == NUMBER for it in missing)):
            return set()
        picks = {self._moment.pick(NUMBER, it) for it in decision.numbers(self._stage.picks)}
        picks -= self._stage.offered
        return picks if len(picks) <= _MOST_FORBIDDEN else set()

    def _title(self) -> str:
        question, name = self._state.question, self._outfit.players[self._moment.to_act].name
        if question and question.shown:
            places = dict.fromkeys(self._state.where[it] for it in question.shown)
            return capitalised(
                say("{places}", places=[self._outfit.story.place(it).worded() for it in places])
            )
        picks = self._next_picks()
        if question or len(picks) != 1:
            return self.prompt()
        return self._texts.pick_prompt(name, *picks[0]).worded()


def _order(pick: Pick) -> tuple[bool, str, int]:
    return pick == NO, *parsed(pick)
