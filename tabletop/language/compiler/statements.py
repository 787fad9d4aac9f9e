"""From steps to Python functions.

A step that may wait for an answer, or set off a trigger, splits its block: what is left to do
goes on the state's stack as a `Frame`, which names a function and holds its variables.
"""

from collections.abc import Sequence
from typing import Any

from tabletop.language.building import NUMBER, THING
from tabletop.language.compiler.expressions import Expressions
from tabletop.language.compiler.facts import nothing
from tabletop.language.compiler.offers import Offers
from tabletop.language.compiler.source import Lines, Source, indented
from tabletop.language.runtime.flow import Flow
from tabletop.language.runtime.triggers import push
from tabletop.language.secrets import Secrets
from tabletop.language.tree import Phrase, Script, Step, Variable
from tabletop.model.events import stamped
from tabletop.model.limits import MAX_NUMBER, STEP_WORK
from tabletop.model.moving import reveal

Names = tuple[Variable, ...]  # in scope, in the order of their naming

_ASKS = ("pick", "choose", "may", "show", "play", "word")
_MOVES_THINGS = ("put", "draw", "deal", "advance")
_MAY_MOVE_ALL = ("put", "deal", "draw", "shuffle", "sow", "swap", "pass", "show", "roll")
# Each step that is one call, with its parts by name.
_CALLS = {
    "shuffle": "{moving}.shuffle(s, rng, emit, {me}, {what})",
    "sow": "{moving}.sow(s, rng, emit, {me}, {from}, {along})",
    "give": "{moving}.give(s, emit, {me}, {what}, {to})",
    "change": "{moving}.change(s, emit, {me}, {what}, {value})",
    "roll": "{counting}.roll(s, rng, emit, {me}, {what})",
    "turn": "{counting}.turn(s, emit, {me}, {what}, {value})",
    "play": "{flow}.play(s, rng, {emit}, {me}, {what}, {into})",
    "pass": "{flow}.hand_on(s, rng, {emit}, {me}, {value}, {amount})",
    "show": "{flow}.show(s, rng, emit, {me}, {what}, {to}, {by_position}, {key})",
    "swap": "{flow}.swap(s, rng, {emit}, {me}, {what}, {with}, {are_things})",
    "play_again": "{flow}.play_again(s, emit, {me})",
    "go_on": "s.goes_on = True",
    "play_next": "{flow}.play_next(s, emit, {to})",
    "skip_turn": "{flow}.skip(s, {to}, {amount})",
    "reverse": "{flow}.reverse(s, emit, {me})",
    "knock_out": "{flow}.knock_out(s, emit, {to})",
    "bring_back": "{flow}.bring_back(s, {to})",
    "word": "{flow}.word(s, {value}, {me}, {cause}, {to}, {amount})",
    "say": "{flow}.say(emit, {me}, {key})",
    "end_turn": "return {flow}.cut(s, {do})",
    "end_phase": "return {flow}.cut(s, {do})",
    "end_round": "return {flow}.cut(s, {do})",
    "end_game": "return {flow}.end(s, rng, {key}, {me})",
    "win": "if {flow}.decide(s, rng, {key}, {me}, {to}, True): return",
    "lose": "if {flow}.decide(s, rng, {key}, {me}, {to}, False): return",
}


class Statements:
    def __init__(
        self, script: Script, flow: Flow, expressions: Expressions, offers: Offers, source: Source
    ) -> None:
        self._flow, self._expressions, self._offers, self._source = (
            flow,
            expressions,
            offers,
            source,
        )
        self._script, self._code, self._const = script, expressions.code, source.constant
        self._secrets = self._onlooker = Secrets(script, None)
        changes = (it for it in script.steps() if it.do in ("add", "set", "multiply"))
        self._timed = {step.value[0] for step in changes if step.value[1]}
        self.segments: dict[str, str] = {}  # by `Frame.at`, its function's name
        self.holds_things: dict[str, tuple[bool, ...]] = {}
        self.names: dict[str, Names] = {}  # by `Frame.at`, what its values stand for
        # By frame and then by value, those that tell of hidden cards: whether `me` may know it.
        self.holds_secrets: dict[str, dict[int, bool]] = {}

    def function(self, steps: Sequence[Step], names: Names, is_the_actors: bool = False) -> str:
        """It takes the state, the generator, `emit` and the variables."""
        self._secrets = Secrets(self._script, names[0] if is_the_actors else None)
        return self._function(names, self._block(steps, names, 1))

    def segment(
        self, key: str, steps: Sequence[Step], names: Names, is_the_actors: bool = False
    ) -> None:
        self._register(key, names, self.function(steps, names, is_the_actors))

    def _function(self, names: Names, body: Lines, more: Sequence[str] = ()) -> str:
        return self._source.function(["rng", "emit", *map(self._source.name, names), *more], body)

    def _register(self, key: str, names: Names, function: str, more: Sequence[bool] = ()) -> None:
        self.segments[key], self.names[key] = function, names
        self.holds_things[key] = (*(it.sort is THING for it in names), *more)
        own = Secrets(self._script, names[0])
        told = {at: it for at, it in enumerate(names) if self._onlooker.remembered_in(it)}
        if told:
            self.holds_secrets[key] = {at: not own.remembered_in(it) for at, it in told.items()}

    def _values(self, names: Names, *more: str) -> str:
        return f"({', '.join([*map(self._source.name, names), *more])},)"

    def _push(self, key: str, names: Names, *more: str) -> str:
        return f"{self._const(push)}(s, {self._const(key)}, {self._values(names, *more)})"

    def _pauses(self, step: Step) -> bool:
        triggering = (*_MOVES_THINGS, "swap", "pass") if self._flow.triggers.on_arrival else ()
        return any(it.do in _ASKS or it.do in triggering for it in step.steps())

    def _block(self, steps: Sequence[Step], names: Names, weight: int) -> Lines:
        parts = self._flow.parts
        work = sum(step.do in _MAY_MOVE_ALL for step in steps) * parts.things * parts.seats // 2
        lines = [f"{self._const(self._flow.work)}.do({work})"] * (work > 2 * STEP_WORK)
        for index, step in enumerate(steps):
            rest = steps[index + 1 :]
            if any(map(self._secrets.read_by, step.phrases())):
                lines.append(f"{self._const(reveal)}(rng)")
            elif any(map(self._onlooker.read_by, step.phrases())):
                # My own cards, but it may be another's answer that has led here.
                me = self._source.name(names[0])
                lines.append(f"if s.actor != {me}: {self._const(reveal)}(rng)")
            if step.do == "pick":
                return lines + self._pick(step, rest, names)
            after = (
                (*names, step.variable)
                if step.do in ("remember", "draw") and step.variable
                else names
            )
            if not (rest and self._pauses(step)):
                lines += self._step(step, names, weight, [])
                names = after
                continue
            key = f"{step.key}+"
            self._register(key, after, self._function(after, self._block(rest, after, 1)))
            return lines + self._step(step, names, weight, [self._push(key, after)])
        return lines

    def _step(self, step: Step, names: Names, weight: int, rest: Lines) -> Lines:
        """`rest` puts what follows on the stack, under whatever this step puts there."""
        do, me = step.do, self._source.name(next(it for it in reversed(names) if it.name == "me"))
        if do in _MOVES_THINGS:
            return self._moving(step, me, weight, rest)
        if do in ("add", "set", "multiply"):
            return self._counting(step, me, weight)
        if do in _CALLS:
            return rest + self._call(step, me, weight)
        if do == "remember":
            assert step.variable is not None
            value = self._expressions.held(step.parts["value"], weight)
            if step.variable.sort is NUMBER and not step.variable.many:
                value = f"max(-{MAX_NUMBER}, min({MAX_NUMBER}, {value}))"
            return [f"{self._source.name(step.variable)} = {value}"]
        if do == "block":
            return rest + self._block(step.body, names, weight)
        if do == "if":
            lines = [
                f"if {self._code(step.parts['when'], weight)}:",
                *indented(self._block(step.body, names, weight)),
            ]
            otherwise = self._block(step.otherwise, names, weight)
            return rest + lines + (["else:", *indented(otherwise)] if otherwise else [])
        if do in ("choose", "may"):
            return rest + self._choice(step, names)
        return rest + (self._each if do == "each" else self._repeat)(step, names, weight)

    def _emit(self, step: Step) -> str:
        return f"emit and {self._const(stamped)}(emit, {self._const(step.key)})"

    def _call(self, step: Step, me: str, weight: int) -> Lines:
        flow, const = self._flow, self._const
        holes: dict[str, Any] = {
            name: self._code(part, weight) for name, part in step.parts.items()
        }
        if step.do == "show":
            holes["by_position"] = _by_position(step.parts["what"])
            self.holds_things[step.key] = ()
        elif step.do == "word":
            holes = dict.fromkeys(("cause", "to", "amount")) | holes
        elif step.do == "swap":
            holes["are_things"] = step.parts["what"].sort is THING
        template, holes["emit"] = _CALLS[step.do], self._emit(step)
        fixed = {"flow": flow, "moving": flow.moving, "counting": flow.counting}
        fixed |= {"key": step.key, "do": step.do, "value": step.value}
        return [template.format(me=me, **holes, **{name: const(it) for name, it in fixed.items()})]

    def _moving(self, step: Step, me: str, weight: int, rest: Lines) -> Lines:
        moving, table = self._const(self._flow.moving), f"s, rng, {self._emit(step)}, {me}"
        code = {name: self._code(part, weight) for name, part in step.parts.items()}
        moved, triggers = self._source.fresh("m"), self._flow.triggers
        if step.do == "advance":
            way = f"{code['what']}, {code['amount']}, {code['along']}, {step.value}"
            return [*rest, f"{self._const(self._flow)}.advance({table}, {way})"]
        if step.do != "put":
            call = (
                f"{moving}.{step.do}({table}, {code['from']}, {code['into']}, {code.get('amount')})"
            )
            lines = [f"{moved} = {call}"]
            if step.variable:
                drawn = (
                    moved if step.variable.many else f"({moved} or ({nothing(step.variable)},))[0]"
                )
                lines.append(f"{self._source.name(step.variable)} = {drawn}")
        elif (
            (what := step.parts["what"]).many
            or step.value
            or _by_position(what)
            or triggers.on_arrival
        ):
            things = (
                code["what"]
                if what.many
                else self._code(Phrase("several", THING, (what,), many=True), weight)
            )
            how = f"{_by_position(what)}, {step.value}"
            lines = [f"{moved} = {moving}.put({table}, {things}, {code['into']}, {how})"]
        else:
            lines = [f"{moving}.put_one({table}, {code['what']}, {code['into']})"]
        return (
            lines
            + rest
            + [f"{self._const(triggers)}.arrive(s, {me}, {moved})"] * triggers.on_arrival
        )

    def _counting(self, step: Step, me: str, weight: int) -> Lines:
        (counter, turns), holders = step.value, step.parts.get("to")
        slots, slot = self._flow.parts.slots[counter.name], self._source.fresh("n")
        amount = self._source.fresh("a")
        value = {
            "add": f"N[{slot}] + {amount}",
            "multiply": f"N[{slot}] * {amount}",
            "set": amount,
        }[step.do]
        given = f"s, {self._emit(step)}, {me}, {slot}, {value}"
        if step.do == "set" and (counter in self._timed or counter.is_mark):
            how = f"set_for({given}, {turns})"
        elif step.do == "multiply" and counter in self._timed and not turns:
            how = f"multiply(s, {self._emit(step)}, {me}, {slot}, {amount})"
        else:
            how = f"change_for({given}, {turns})" if turns else f"set({given})"
        lines, change = (
            [f"{amount} = {self._code(step.parts['amount'], weight)}"],
            f"{self._const(self._flow.counting)}.{how}",
        )
        if holders is None:
            return [*lines, f"{slot} = {slots[0]}", change]
        found, table = self._code(holders, weight), self._const(slots)
        if not holders.many:
            return [*lines, f"{slot} = {table}[{found}]", change]
        # A team's counter changes once, though both its seats are named.
        return [
            *lines,
            f"for {slot} in {self._const(dict.fromkeys)}(map({table}.__getitem__, {found})):",
            f" {change}",
        ]

    def _each(self, step: Step, names: Names, weight: int) -> Lines:
        assert step.variable is not None
        what, inner, it = (
            step.parts["what"],
            (*names, step.variable),
            self._source.name(step.variable),
        )
        self._expressions.facts.never_none.add(step.variable)
        if not self._pauses(step):
            body = self._block(step.body, inner, weight * self._expressions.facts.size(what))
            counted = [f"{self._const(self._flow.work)}.do({len(step.body) * 10})"]
            return [f"for {it} in {self._code(what, weight)}:", *indented(counted + body)]
        body = ["if not left: return", f"{it} = left[0]", self._push(step.key, names, "left[1:]")]
        function = self._function(names, body + self._block(step.body, inner, 1), ["left"])
        self._register(step.key, names, function, [what.sort is THING])
        return [self._push(step.key, names, self._expressions.held(what, weight))]

    def _repeat(self, step: Step, names: Names, weight: int) -> Lines:
        amount, until = step.parts.get("amount"), step.parts.get("until")
        times, done = (
            self._code(amount, weight) if amount else None,
            self._code(until) if until else "False",
        )
        body = self._block(step.body, names, 1)
        if not self._pauses(step):
            return [
                f"for _ in {self._const(self._flow.work)}.rounds({times}):",
                *indented([f"if {done}: break", *body]),
            ]
        start = [
            f"if left == 0 or {done}: return",
            self._push(step.key, names, "max(left - 1, -1)"),
        ]
        self._register(step.key, names, self._function(names, start + body, ["left"]), [False])
        return [self._push(step.key, names, f"max({times}, 0)" if times else "-1")]

    def _ask(self, step: Step, names: Names, options: str, how: str) -> str:
        frame, seat = (
            f"{self._const(step.key)}, {self._values(names)}",
            self._code(step.parts["by"]),
        )
        return f"{self._const(self._flow)}.ask(s, rng, emit, {frame}, {seat}, {options}, {how})"

    def _pick(self, step: Step, rest: Sequence[Step], names: Names) -> Lines:
        pick, may = step.value
        inner, it = (*names, pick.variable), self._source.name(pick.variable)
        lines, options = self._offers.options(pick, takes_what_there_is=True)
        self._expressions.facts.never_none.discard(pick.variable)
        if when := step.parts.get("when"):
            lines = [
                f"{options} = {options}_with_twins = ()",
                f"if {self._code(when)}:",
                *indented(lines),
            ]
        # Not asking would tell the table how many of its secret cards the seat could pick.
        is_secret = any(map(self._onlooker.read_by, pick.phrases()))
        asks = f"{self._code(when) if when else True}" if is_secret else "False"
        things = f"{options}_with_twins" if pick.among.sort is THING else "()"
        lines.append(self._ask(step, names, options, f"{may}, {asks}, {things}"))
        none = "()" if pick.variable.many else nothing(pick.variable)
        after = [self._push(f"{step.key}+", inner)] if rest and self._pauses_inside(step) else []
        body = [f"if not answered: {it} = {none}", *after]
        body += ["if answered:", *indented(self._block(step.body, inner, 1))]
        body += ["else:", *indented(self._block(step.otherwise, names, 1))]
        following = self._block(rest, inner, 1)
        if after:
            self._register(f"{step.key}+", inner, self._function(inner, following))
        function = self._function(names, body if after else body + following, ["answered", it])
        self._register(step.key, names, function, [False, pick.among.sort is THING])
        return lines

    def _pauses_inside(self, step: Step) -> bool:
        return any(map(self._pauses, (*step.body, *step.otherwise)))

    def _choice(self, step: Step, names: Names) -> Lines:
        """An option that is one step with a `when` is offered only while that holds."""
        blocks, body, offered = step.options or (step.body,), [], []
        for number, block in enumerate(blocks):
            is_guarded = len(block) == 1 and block[0].do == "if" and not block[0].otherwise
            offered.append(
                f"({number},) if {self._code(block[0].parts['when'])} else ()"
                if is_guarded
                else f"({number},)"
            )
            body += [
                f"if answered and answer == {number}:",
                *indented([*self._block(block, names, 1), "return"]),
            ]
        function = self._function(
            names, body + self._block(step.otherwise, names, 1), ["answered", "answer"]
        )
        self._register(step.key, names, function, [False, False])
        options = " + ".join(f"({it})" for it in offered)
        return [self._ask(step, names, options, f"{step.do == 'may'}, False, ()")]


def _by_position(things: Phrase) -> bool:
    """Whether anyone could point at them without seeing them, as at the top three of a deck."""
    op, args = things.op, things.args
    if op == "where" and args[1].op == "is" and args[1].value.word == "card":
        return _by_position(args[0])
    if op in ("one", "several", "first", "last", "nth") or (op == "defined" and not args[1:]):
        return _by_position(args[0])
    return op == "contents" or (op == "union" and all(map(_by_position, args)))
