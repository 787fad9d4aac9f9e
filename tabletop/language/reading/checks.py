"""What can be wrong with a game whose every phrase makes sense."""

from collections.abc import Iterator

from tabletop.core.wording import nearest, say
from tabletop.language.building import PLACE, THING, conjuncts
from tabletop.language.faults import Problems
from tabletop.language.secrets import Secrets
from tabletop.language.tree import Path, Phrase, Script, Steps
from tabletop.model.inventory import COMMON_SUPPLY, SUPPLY
from tabletop.model.limits import MAX_STEPS_IN_A_ROW

# All else that a phrase can read may change in any game.
_FIXED = {
    *("number", "rule", "variable", "defined", "players", "seats", "seat count", "rivals", "truth"),
    *("and", "or", "not", "equal", "over", "under", "at least", "at most", "any", "every"),
    *("plus", "minus", "times", "divided", "highest", "lowest", "sum", "counter", "marked"),
}


def check_script(script: Script, problems: Problems) -> None:
    _check_course(script, problems)
    check_steps(script, problems)


def check_steps(script: Script, problems: Problems) -> None:
    """All that holds in a host too, whose turn and ending are its own."""
    for step in script.steps():
        if step.do == "end_game" and not script.winner:
            problems.add(step.path, "end_game goes by the score; add score to the game, or use win")
    _check_guards(script, problems)
    _check_hiding(script, problems)
    _check_length(script, problems)
    _check_picks(script, problems)
    _check_pieces(script, problems)
    _check_properties(script, problems)
    _check_solids(script, problems)


def _check_course(script: Script, problems: Problems) -> None:
    if not script.actions:
        problems.add(
            ("game", "turn"), "nobody has anything to do; add turn, with an action that has a name"
        )
    changed = {step.value[0] for step in script.steps() if step.do in ("add", "set", "multiply")}
    reachable = {
        reason for reason in script.reasons if reason != "last" or "bring_back" not in script.verbs
    }
    for ending in script.endings:
        parts = list(ending.when.parts())
        counters = [part.value for part in parts if part.op in ("counter", "marked")]
        is_plain = all(part.op in _FIXED for part in parts) and "knock_out" not in script.verbs
        if counters and is_plain and all(it.entry and it not in changed for it in counters):
            reachable.discard(ending.reason)
            template = "no step changes {names}, so this never ends the game; add one that does"
            message = say(template, names=list(dict.fromkeys(it.name for it in counters)))
            problems.add((*ending.path, "when"), message, warning=bool(reachable))
    if not script.reasons or (not reachable and not script.endings):
        problems.add(("game", "end"), "the game has no way to end; add end, with when and winner")
    for phase in script.phases:
        goes_on = [action for action in phase.actions if not action.entry.ends_turn]
        if phase.together and (phase.after_turn or goes_on):
            message = "with together, each player takes one action; remove after_turn and ends_turn"
            problems.add((*phase.path, "together"), message)
        if phase.until and not phase.actions:
            problems.add(
                (*phase.path, "until"),
                "until ends the turns, and this phase has none; write repeat_until",
            )


def _guards(script: Script) -> Iterator[tuple[Phrase, Path]]:
    """All that decides which moves are legal."""
    guards = [guard for program in script.programs.values() for guard in program.guards]
    guards += [guard for block in script.guests for guard in block.guards]
    for action in script.actions:
        guards += action.guards
        for pick in action.picks:
            guards += [*pick.where, *pick.such_that]
            yield from ((it, pick.path) for it in (pick.among, pick.fewest, pick.most) if it)
    yield from ((guard.test, guard.path) for guard in dict.fromkeys(guards))


def _check_guards(script: Script, problems: Problems) -> None:
    secrets = Secrets(script, script.me)
    for phrase, path in _guards(script):
        if family := secrets.read_by(phrase):
            template = (
                "this reads cards that the player cannot see, in {place}; "
                "say where to look, as with in my hand, or test it under effects"
            )
            problems.add(path, say(template, place=family.name))
    for pick in (pick for action in script.actions for pick in action.picks):
        if pick.among.sort is THING and (family := secrets.hiding(pick.among)):
            template = (
                "the player cannot see the cards in {place}; "
                "pick the place, or pick under effects, which shows them"
            )
            problems.add(pick.path, say(template, place=family.name))
    steady = [
        *_guards(script),
        *([(script.score, ("game", "score"))] if script.score and script.game.score else []),
    ]
    steady += [
        (it.phrase, ending.path) for ending in script.endings for it in ending.winner if it.sign
    ]
    for phrase, path in steady:
        if any(part.op == "random" for part in phrase.parts()):
            problems.add(path, "this must not depend on chance; use random only under effects")


def _check_hiding(script: Script, problems: Problems) -> None:
    onlooker = Secrets(script, None)
    for step in script.steps():
        is_of_pieces = step.do == "put" and step.parts["what"].form in ("piece", "die")
        if is_of_pieces and onlooker.hiding(step.parts["into"]):
            problems.add(step.path, "only cards can be hidden; write these as a deck in cards.yaml")


def _check_length(script: Script, problems: Problems) -> None:
    def longest_way(steps: Steps) -> int:
        inside = (
            (at, block)
            for at, it in enumerate(steps)
            for block in (it.body, it.otherwise, *it.options)
        )
        return max([len(steps), *(at + 1 + longest_way(block) for at, block in inside if block)])

    for block in script.blocks():
        if longest_way(block) > MAX_STEPS_IN_A_ROW:
            message = f"over {MAX_STEPS_IN_A_ROW} steps follow each other here; use repeat or each"
            problems.add(block[0].path, message)


def _check_picks(script: Script, problems: Problems) -> None:
    """Only a step that says `pick` shows a player cards that they could not see."""
    for step in script.steps():
        if step.do != "pick" or not step.key.endswith((":what", ":other")):
            continue
        among, by = step.value[0].among, step.parts["by"]
        is_hidden = (
            by.op == "variable" and among.sort is THING and Secrets(script, by.value).hiding(among)
        )
        if is_hidden:
            message = "these cards are hidden; write random card, or use pick to show them"
            problems.add(step.value[0].path, message)


def _check_pieces(script: Script, problems: Problems) -> None:
    """A phrase such as `my pawn` finds none while it waits in the supply."""
    inventory, parts = script.inventory, [it for all in script.phrases() for it in all.parts()]
    if any(part.op == "family" and part.value.name in (SUPPLY, COMMON_SUPPLY) for part in parts):
        return
    in_play = {kind for family in inventory.families.values() for kind in family.starts_with}
    in_play |= {kind for at in inventory.ground for kind in inventory.space_kinds[at].starts_with}
    for part in parts:
        if (
            part.op in ("things", "owned")
            and part.form == "piece"
            and not part.value.numbers & in_play
        ):
            kind = inventory.kinds[min(part.value.numbers)]
            template = (
                "no {piece} ever comes into play; "
                "give a space or a place starts_with: {piece}, or use the step place"
            )
            problems.add(kind.path, say(template, piece=kind.term))


def _check_properties(script: Script, problems: Problems) -> None:
    """Any unknown key is a property, so a misspelt key would pass for one."""
    parts = [part for phrase in script.phrases() for part in phrase.parts()]
    read = {
        part.value for part in parts if part.op == "property"
    } | script.inventory.counters.keys()
    inventory = script.inventory
    entries = [(kind.entry, kind.path) for kind in inventory.kinds if kind.form != "die"]
    entries += [
        (it.entry, ("board", "spaces", it.mark)) for it in inventory.space_kinds if it.entry
    ]
    for entry, path in entries:
        keys = [it for it in entry.__struct_encode_fields__ if it != "properties"]
        for name in entry.properties.keys() & {"where", "if"}:
            problems.add(
                (*path, "properties", name), f"{name}: no such key here, and no name for a property"
            )
        for name in entry.properties.keys() - read - {"where", "if"}:
            if guess := nearest(name, [*keys, *(read & inventory.scales.keys())]):
                message = f"nothing reads {name}; did you mean {guess}?"
                problems.add((*path, "properties", name), message, warning=True)


def _check_solids(script: Script, problems: Problems) -> None:
    """The board's spaces are those that can be entered, so a search for another finds none."""
    solid = {at for at, it in enumerate(script.inventory.space_kinds) if it.solid}
    written = [(it, step.path) for step in script.steps() for it in step.phrases()]
    written += [(it.when, it.path) for it in script.endings]
    for phrase, path in (*written, *_guards(script)) if solid else ():
        searches = (it for it in phrase.parts() if it.op == "where" and it.sort is PLACE)
        for search in (it for it in searches if it.args[0].op != "variable"):
            for test in conjuncts(search.args[1]):
                is_of_it = test.op == "is" and test.args[0].value is search.value
                if is_of_it and test.value.numbers <= solid:
                    template = "no phrase finds a solid space, so this finds no {word}"
                    advice = "; for a space that can open, use a kind that is not solid"
                    problems.add(path, say(template + advice, word=test.value.word))
