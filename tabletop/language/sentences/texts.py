"""The words on cards, buttons and prompts. A message with nothing to say is false."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tabletop.core.messages import NOTHING, Message, Term, message, verbatim
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.deeds import Clause
from tabletop.language.sentences.english import is_a_way_to_go, verb_in
from tabletop.language.sentences.grammar import Noun
from tabletop.language.sentences.steps import Writer, times_named
from tabletop.language.tree import Action, Guard, Pick, Program, Script, Step, Steps
from tabletop.model.inventory import Sort

_TIMED = {
    "turn_start": "At the start of your turn",
    "turn_end": "At the end of your turn",
    "round_start": "At the start of each round",
    "round_end": "At the end of each round",
}
_OF_THINGS = _TIMED | {"take": "When you get this card", "land": "When it lands on a space"}
_OF_THINGS |= {"defend": "When you attack it", "die": "When you kill it"}  # in a host with fights
_OF_SPACES = {
    "land": "When you land here",
    "pass": "When you pass here",
    "turn_start": "If you start your turn here",
    "turn_end": "If you end your turn here",
}
_ORDER = ("limit", "after", "before")
_LONGEST_PROMPT = 64  # letters, after the player's name
_LONGEST_MENU = 88
# What a pick is for, by the step that uses it.
_PURPOSES = {"play": "play", "show": "show", "swap": "swap", "advance": "move", "roll": "roll"}
_PURPOSES |= {"sow": "sow", "turn": "turn"}
_ON_A_PLACE = ("place", "play", "build", "plant")
_PUT_INTO = {"discards": "discard", "box": "remove", "hand": "take"}


def order_of(guard: Guard) -> str:
    """`limit`, `after` or `before`, if the guard stands for one of these."""
    return str(guard.path[-1]) if guard.path[-1] in _ORDER else ""


def doing(
    names: Sequence[str], notes: Mapping[str, Message] | None = None, more: int = 0
) -> Message:
    """What follows “you”: “roll”, or “choose ‘Big Move’”. `more` are counted, and not named."""
    said, others = list[Message](), list[Message]()
    for name in dict.fromkeys(names):
        verb = verb_in(name)
        words = g.named(verb, 2) if verb else message("“{it}”", it=name)
        (said if verb else others).append(g.spaced(words, (notes or {}).get(name, NOTHING)))
    if more:
        others.append(message("one of {n} others", n=more))
    if others:
        said.append(message("choose {names}", names=g.any_of(others)))
    return g.any_of(said)


def _uses_left(action: Action, taken: Sequence[int]) -> Message:
    """An action that can be taken once is offered only while it has that one use."""
    limit = action.entry.limit or 0
    return message("({n} left)", n=limit - taken.count(action.number)) if limit > 1 else NOTHING


class Texts:
    def __init__(
        self, script: Script, routines: Mapping[str, Message] | None = None, in_full: bool = False
    ) -> None:
        self._script, self.writer = script, Writer(script, routines, in_full)

    def thing(self, kind: int) -> Message:
        """What a kind of card or piece does. It may have several lines."""
        entry, program = self._script.inventory.kinds[kind].entry, self._script.programs.get(kind)
        if text := getattr(entry, "text", ""):
            return self.writer.own_words(text)
        return g.chained("{a}\n{b}", self._lines(program, _OF_THINGS)) if program else NOTHING

    def space(self, kind: int) -> Message:
        if self._script.inventory.space_kinds[kind].solid:
            return message("Nothing can enter it.")
        program = self._script.space_programs.get(kind)
        return g.chained("{a}\n{b}", self._lines(program, _OF_SPACES)) if program else NOTHING

    def _lines(self, program: Program, triggers: dict[str, str]) -> Iterator[Message]:
        writer = self.writer
        if program.piece:
            writer = writer.naming(program.piece, g.called("your piece"))
        elif program.this.form == "piece":
            writer = writer.naming(program.this, g.IT)
        yield self.cost(writer, program.cost)
        for guard in program.guards:
            if "cost" not in guard.path[len(program.path) :] and not writer.settled(guard.test):
                yield message("Play only if {test}.", test=writer.claim(guard.test))
        for trigger, steps in program.by_trigger.items():
            if trigger == "play":
                yield writer.sentences(steps)
            elif what := writer.sentences(steps):
                yield message("{when}: {what}", when=message(triggers[trigger]), what=what)

    @staticmethod
    def cost(writer: Writer, cost: Steps, purpose: str = "") -> Message:
        prices = [writer.price(step) for step in cost]
        others = writer.run(tuple(step for step, it in zip(cost, prices, strict=True) if not it))
        paid = message("pay {it}", it=g.all_of(filter(None, prices))) if any(prices) else NOTHING
        if others:
            lead = g.spaced(message("Cost"), message(purpose))
            return message("{lead}: {it}.", lead=lead, it=g.chained("{a}, and {b}", [paid, others]))
        return g.sentence(paid and g.spaced(paid, message(purpose)))

    def action_label(self, action: Action) -> Message:
        return verbatim(action.name)

    def action_tip(self, action: Action) -> Message:
        """What it does, and when it can be taken."""
        if action.entry.text:
            return self.writer.own_words(action.entry.text)
        writer, said = self.writer, list[Clause]()
        for pick in action.picks:
            paid_for = tuple(it for it in pick.where if "cost" not in it.path[len(action.path) :])
            writer, clauses = writer.picking(replace(pick, where=paid_for), g.YOU)
            said += clauses
        cost = tuple(it for it in action.steps if it.path[len(action.path)] == "cost")
        effects = action.steps[len(cost) :]
        if len(action.picks) == 1 and len(said) == 1 and not cost:
            [pick] = action.picks
            plain = replace(pick, where=tuple(self.writer.binding(pick)))
            first = Step("pick", action.path, "", {}, (plain, False), body=effects[:1])
            is_named_again = times_named(effects[1:], pick.variable)
            if not is_named_again and (short := self.writer.in_one_breath(first, g.YOU)):
                said, effects = short, effects[1:]
        done = g.spaced(writer.written(said), self.cost(writer, cost), writer.sentences(effects))
        nothing = message("End your turn." if action.entry.ends_turn else "Do nothing.")
        return g.spaced(done or nothing, *self._terms(action))

    def _terms(self, action: Action) -> Iterator[Message]:
        entry = action.entry
        tests = [
            self.writer.claim(it.test)
            for it in action.guards
            if not order_of(it)
            and "cost" not in it.path[len(action.path) :]
            and not self.writer.settled(it.test)
        ]
        if entry.only_if_stuck:
            tests.append(message("you can do nothing else"))
        times = {1: "once a turn", 2: "twice a turn"}.get(entry.limit, "{n} times a turn")
        terms = [
            *([message(times, n=entry.limit)] if entry.limit else []),
            *([message("after you {do}", do=doing(entry.after))] if entry.after else []),
            *([message("before you {do}", do=doing(entry.before))] if entry.before else []),
            *([message("if {test}", test=g.all_of(tests))] if tests else []),
        ]
        if terms:
            yield message(
                "You can do this only {terms}.", terms=g.chained("{a}, and only {b}", terms)
            )
        if entry.must:
            yield message("If you can do this, you must.")

    def turn_prompt(
        self, name: str, actions: Sequence[Action], taken: Sequence[int] = ()
    ) -> Message:
        """Before anything is picked. The player can take `actions`, and has `taken` these."""
        if len(actions) == 1 and actions[0].picks:
            return self.pick_prompt(name, actions[0], 0, taken)
        if not actions:
            return message("{name}’s turn", name=name)
        notes = {it.name: _uses_left(it, taken) for it in actions}
        what = doing([*notes], notes)
        names = sorted(notes, key=lambda it: not notes[it])
        for count in range(len(names) - 2, 0, -1):
            if len(str(what)) > _LONGEST_MENU:
                what = doing(names[:count], notes, len(names) - count)
        return message("{name}: {what}", name=name, what=what)

    def pick_prompt(
        self, name: str, action: Action, index: int, taken: Sequence[int] = ()
    ) -> Message:
        writer, verb, pick = self.writer, verb_in(action.name), action.picks[index]
        for earlier in action.picks[:index]:
            writer, _ = writer.picking(earlier, g.YOU)
        verb = verb if verb and " " not in verb.many else None
        if pick.among.sort is not Sort.NUMBER:
            purpose = self._purpose(action, index, verb) if verb else ""
            what = _asked(writer, pick, message(purpose, verb=verb))
        elif verb and len(action.picks) == 1 and not is_a_way_to_go(verb):
            some = writer.so_many(pick, Noun(writer.head(pick.among)))
            what = message("pick {some} to {verb:many}", some=some, verb=verb)
        else:
            is_plain = index or pick.variable.name.lower() == action.name.lower()
            what = _asked(
                writer, pick, NOTHING if is_plain else message("for “{it}”", it=action.name)
            )
        return message("{name}: {what}", name=name, what=g.spaced(what, _uses_left(action, taken)))

    def _purpose(self, action: Action, index: int, verb: Term) -> str:
        """What follows “pick a card”, if the action's verb can say it."""
        pick, first = action.picks[index], action.picks[0]
        steps = [it for step in action.steps for it in step.steps()]

        def serves(pick: Pick, *keys: str) -> bool:
            parts = (step.parts[key] for step in steps for key in keys if key in step.parts)
            return any(self.writer.is_named(it, pick.variable) for it in parts)

        if is_a_way_to_go(verb):
            if pick.among.sort is Sort.PLACE:
                return "to {verb:many} to" if serves(pick, "into") else ""
            return "" if index else "to move" if serves(pick, "what") else "to {verb:many} with"
        if serves(pick, "into"):
            return "to {verb:many} on" if verb.many in _ON_A_PLACE else ""
        is_a_tool = first.among.form == "piece" and not serves(first, "what")
        if is_a_tool and len(action.picks) == 2:
            return "to {verb:many}" if index else "to {verb:many} with"
        return "" if index else "to {verb:many}"

    def question_prompt(self, name: str, key: str) -> Message:
        """`key` is the question's `frame.at`."""
        step = self._script.asking[key]
        what = self.writer.own_words(step.text) or self._question(step)
        source = g.aside(self.writer.source(step))
        return message("{name}: {what}", name=name, what=g.spaced(what, source))

    def _question(self, step: Step) -> Message:
        if step.do == "show":
            return message("look at what you are shown")
        if step.do == "choose":
            return message("choose one")
        writer = self.writer.asking(step)
        if step.do == "may":
            clauses = writer.on_offer(step.body)
            if clauses and all(it.who is g.YOU and not it.is_long for it in clauses):
                return message("do you want to {it}?", it=writer.joined(clauses))
            return (
                message("do you agree that {it}?", it=writer.joined(clauses))
                if clauses
                else message("yes or no?")
            )
        pick, verb = step.value[0], ""
        for inner in (it for outer in step.body for it in outer.steps()):
            what = inner.parts.get("what") or inner.parts.get("from")
            if not verb and what and writer.is_named(what, pick.variable):
                family = writer.family_of(inner.parts["into"]) if inner.do == "put" else None
                verb = _PUT_INTO.get(family.name, "") if family else _PURPOSES.get(inner.do, "")
                is_mine = verb == "take" and writer.holder(inner.parts["into"]) is g.YOU
                verb = "give" if verb == "take" and not is_mine else verb
        return _asked(writer, pick, message("to {verb}", verb=message(verb)) if verb else NOTHING)

    def choice_labels(self, key: str) -> list[Message]:
        """By option, of a `choose`, a `may` or a `show`. `Story.value` names those of a pick."""
        step = self._script.asking[key]
        if step.do != "choose":
            return [message("Yes" if step.do == "may" else "Done")]
        if step.value:
            return [*map(verbatim, step.value)]
        writer = self.writer.asking(step)
        # An option with a condition is offered only while that holds.
        blocks = (
            it[0].body if len(it) == 1 and it[0].do == "if" and not it[0].otherwise else it
            for it in step.options
        )
        return [message("{it!c}", it=writer.option(block)) for block in blocks]

    def decline_label(self, key: str) -> Message:
        return message("No" if self._script.asking[key].do == "may" else "Skip")


def _asked(writer: Writer, pick: Pick, purpose: Message) -> Message:
    """The table lights what is on offer, so a prompt needs only the plain noun."""
    head = writer.head(pick.among)
    if pick.among.sort is Sort.NUMBER and not pick.among.scale:
        is_vague = pick.variable.name in ("it", "n", "x")
        head = head if is_vague else Term.of(pick.variable.name)
    noun, full = Noun(head), writer.offer(pick, ())
    if (full.is_unique and full.owner) or (
        not purpose and len(str(full.a())) < _LONGEST_PROMPT and pick.among.sort is not Sort.NUMBER
    ):
        noun = full
    return g.spaced(message("pick {what}", what=writer.so_many(pick, noun)), purpose)
