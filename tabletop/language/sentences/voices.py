"""Which of a move's events tells it, so that the log says nothing twice."""

from collections.abc import Iterator

from tabletop.core.messages import Term
from tabletop.language import building as make
from tabletop.language.sentences.english import is_a_way_to_go, verb_in
from tabletop.language.tree import Action, Script, Step, Steps
from tabletop.model.inventory import SPACE, Sort

# Steps whose own line is all that an action of such a name needs.
_TELLS_ITSELF = {"roll": ("roll", "throw", "reroll"), "draw": ("draw", "take"), "swap": ("swap",)}


def _certain(steps: Steps) -> Iterator[Step]:
    for step in steps:
        yield from _certain(step.body) if step.do == "block" else [step]


class Voices:
    def __init__(self, script: Script) -> None:
        self._script = script
        self.steps = {step.key: step for step in script.steps()}
        self.verbs: dict[str, Term] = {}  # by key, the steps that speak with their action's verb
        self.mute_actions = {it.number for it in script.actions if self._finds_a_voice(it)}
        blocks = [script.setup, script.before_round]
        for phase in script.phases:
            blocks += [phase.start, phase.before_turn, phase.after_turn, phase.end]
        for kind, program in script.programs.items():
            if script.inventory.kinds[kind].form == "piece":  # it moves by itself
                blocks += [program.by_trigger.get(it, ()) for it in ("round_start", "round_end")]
        self.upkeep = {it.key for block in blocks for step in block for it in step.steps()}
        self.echoes = {step.key for step in self.steps.values() if self._is_an_echo(step)}

    def _finds_a_voice(self, action: Action) -> bool:
        verb, picked = verb_in(action.name), [pick.variable for pick in action.picks]
        for step in _certain(action.steps) if verb else ():
            assert verb is not None
            is_of_a_pick = any(make.uses(it, pick) for it in step.parts.values() for pick in picked)
            if verb.many.partition(" ")[0] in _TELLS_ITSELF.get(step.do, ()):
                return True
            if step.do in ("play", "sow") and is_of_a_pick:
                return True
            if step.do == "advance" and is_a_way_to_go(verb):
                return True
            if step.do == "put" and is_of_a_pick and self._is_what_it_does(step, action, verb):
                self.verbs[step.key] = verb
                return True
            if step.do == "put" and is_of_a_pick and verb.many.split()[1:2] in (["a"], ["an"]):
                return True  # the step's own line says which
        return False

    def _is_what_it_does(self, put: Step, action: Action, verb: Term) -> bool:
        what, into = put.parts["what"], put.parts["into"]
        if "cost" in put.path[len(action.path) :]:
            return False
        if is_a_way_to_go(verb):
            return into.op != "family" and what.op in ("variable", "one")
        if " " in verb.many:
            return False
        if what.op != "variable":
            return into.op == "variable" and what.op == "last"
        is_on_a_board = what.form != "card" and SPACE in self._script.inventory.families
        return not is_on_a_board or verb.many in ("place", "play", "put", "drop", "push", "remove")

    def _is_an_echo(self, step: Step) -> bool:
        """It only notes what was just played or named, as a bid or the suit to follow does."""
        if step.do != "set" or step.value[0].sort is not Sort.NUMBER:
            return False
        amount, holder = step.parts["amount"], step.parts.get("to")
        if amount.op == "property" and not holder:
            amount = amount.args[0]
        is_mine = not holder or (holder.op == "variable" and holder.value.name == "me")
        return is_mine and amount.op == "variable" and amount.value in self._script.picks
