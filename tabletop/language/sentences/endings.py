"""How a game can end, who then wins, and why one has ended."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from tabletop.core.messages import NOTHING, Message, message
from tabletop.core.rng import Rng
from tabletop.core.terms import title_of
from tabletop.language import building as make
from tabletop.language.compiler.machine import Machine
from tabletop.language.results import LAST_LEFT
from tabletop.language.secrets import Secrets
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.grammar import Ref, called
from tabletop.language.sentences.naming import Naming
from tabletop.language.sentences.nouns import space_called
from tabletop.language.sentences.steps import Writer
from tabletop.language.tree import Ending, Phrase, Ranking, Script, Step, Steps, Variable
from tabletop.model.inventory import Sort
from tabletop.model.limits import MAX_MOVES
from tabletop.model.state import State

TROUBLES = {
    "stuck": "a player has no move, and the rules do not say what happens then",
    "loop": "the rules go round in circles",
    "crowded": "a player has too many moves to list",
}
_TROUBLE_TOLD = {
    "stuck": "{who} had no move{when}, and the rules do not say what happens then. To mend the "
    "game, add “if_stuck: [{{do: end_turn}}]” so that such a player passes, or add an ending.",
    "loop": "The rules went round in circles in {whose} turn{when}, and nobody got to decide. To "
    "mend the game, look for a repeat or a phase whose “until” never holds, or for cards and "
    "spaces that set each other off.",
    "crowded": "{who} had more than {most:,} moves to choose from{when}. To mend the game, let an "
    "action pick fewer things at once, or split it into several.",
}
_MOMENTS = {
    "action": "The game ends as soon as {test}.",
    "turn": "The game ends after any turn if {test}.",
    "phase": "The game ends after any phase if {test}.",
    "round": "The game ends after any round if {test}.",
}
_A_PLAYER = called("a player")
_THAT_PLAYER = called("that player")


def _with_first(phrase: Phrase, old: Variable, new: Variable) -> Phrase:
    """With another variable where the old one first comes."""
    if phrase.op == "variable":
        return replace(phrase, value=new) if phrase.value is old else phrase
    for at, arg in enumerate(phrase.args):
        if make.uses(arg, old):
            args = (*phrase.args[:at], _with_first(arg, old, new), *phrase.args[at + 1 :])
            return replace(phrase, args=args)
    return phrase


def _player(naming: Naming, seat: int, seats: int) -> Ref:
    who = naming.player(seat)
    return replace(who, rival=naming.player(1 - seat)) if seats == 2 else who


class Endings:
    def __init__(
        self, script: Script, writer: Writer | None = None, machine: Machine | None = None
    ) -> None:
        self._script, self._writer, self._machine = script, writer or Writer(script), machine

    def every(self) -> dict[str, Message]:
        """By reason, with the troubles: a clause such as “the deck is empty”."""
        found = {reason: self._cause(reason, _A_PLAYER) for reason in self._script.reasons}
        alike = Counter(map(str, found.values()))
        for reason, step in self._script.reasons.items():
            source = self._occasions.get(step, ("", None))[1] if isinstance(step, Step) else None
            if source and alike[str(found[reason])] > 1:
                found[reason] = message("{it} ({source})", it=found[reason], source=source)
        return found | {reason: message(words) for reason, words in TROUBLES.items()}

    def _of(self, who: Ref, test: Phrase) -> Message:
        """After the first time, the player is “they”."""
        me = self._script.me
        if test.op == "equal" and test.args[0].op == "round":
            return message("round {n} is reached", n=self._writer.amount(test.args[1]))
        if (
            sum(it.op == "variable" and it.value is me for it in test.parts()) < 2
            or who is not _A_PLAYER
        ):
            return self._writer.naming(me, who).claim(test)
        they, first = self._writer.naming(me, g.THEY), Variable("player", Sort.SEAT)
        said = they.naming(first, who).claim(_with_first(test, me, first))
        if said.opens_with(who.subject):
            return said
        return message("there is a player for whom {it}", it=they.claim(test))

    def _cause(self, reason: str, who: Ref) -> Message:
        found = self._script.reasons[reason]
        if found is None:
            is_solo = self._script.inventory.teams == 1 or self._script.inventory.most_seats == 1
            return message("everyone is out" if is_solo else "all the others are out")
        if found.text:
            return self._writer.own_words(found.text.rstrip(".!"))
        if isinstance(found, Ending):
            return self._of(who, found.when)
        return self._way_to(found, who)

    def _way_to(self, step: Step, who: Ref) -> Message:
        """The nearest condition above it, or else what sets off its steps."""
        if step in self._conditions:
            outer, holds = self._conditions[step]
            writer = self._writer.before(outer).naming(self._script.me, who)
            return writer.claim(outer.parts["when"], holds)
        template, it = self._occasions.get(step, ("a rule ends the game", None))
        return message(template, who=who.subject, it=it)

    @cached_property
    def _conditions(self) -> dict[Step, tuple[Step, bool]]:
        """Inner ones come later, and take the place of those around them."""
        return {
            it: (outer, holds)
            for outer in self._script.steps()
            if outer.do == "if"
            for holds, block in ((True, outer.body), (False, outer.otherwise))
            for top in block
            for it in top.steps()
        }

    @cached_property
    def _occasions(self) -> dict[Step, tuple[str, object]]:
        script, inventory = self._script, self._script.inventory
        roots: list[tuple[Steps, str, object]] = [
            *((it.if_stuck, "{who} cannot move", None) for it in script.phases),
            *((it.steps, "{who} chooses “{it}”", it.name) for it in script.actions),
            *((it.steps, "{it} takes effect", title_of(it.name)) for it in script.guests),
        ]
        for kind, program in script.programs.items():
            term = inventory.kinds[kind].term
            roots += [(it, "{it} takes effect", term) for it in program.by_trigger.values()]
        for kind, program in script.space_programs.items():
            space = space_called(inventory.space_kinds[kind].term.one).a()
            roots += [(it, "{who} reaches {it}", space) for it in program.by_trigger.values()]
        return {
            step: (template, it)
            for block, template, it in roots
            for top in block
            for step in top.steps()
        }

    def told(self, state: State, naming: Naming) -> Message:
        assert state.result is not None
        reason, script = state.result.reason, self._script
        if reason in TROUBLES:
            who = naming.player(state.result.seat)
            phase = script.phases[min(state.phase, len(script.phases) - 1)].name
            when = message(" in the {phase} phase", phase=phase) if phase else NOTHING
            return message(
                _TROUBLE_TOLD[reason], who=who.subject, whose=who.whose, when=when, most=MAX_MOVES
            )
        if reason not in script.reasons:
            return message("The game is over.")
        found, seat = script.reasons[reason], max(state.result.seat, 0)
        cause = self._writer.own_words(found.text) if found else NOTHING
        if isinstance(found, Ending):
            cause = cause or g.sentence(
                self._last_round(found, "round {n} is over")
                or self._as_it_came(found, state, naming)
            )
            return g.spaced(
                cause, self.winner(found.winner) if any(it.sign for it in found.winner) else NOTHING
            )
        if found is None and (winners := state.result.winners):
            template = "Only {who} {n:is|are} left in the game."
            return message(
                template, who=g.all_of(naming.player(it).subject for it in winners), n=len(winners)
            )
        who = _player(naming, seat, len(state.result.scores))
        cause = cause or g.sentence(self._cause(reason, who))
        return g.spaced(
            cause, self.winner(script.winner) if found and found.do == "end_game" else NOTHING
        )

    def _as_it_came(self, ending: Ending, state: State, naming: Naming) -> Message:
        """With the name of the one player of whom it held."""
        script, variable, test, body = self._script, self._script.me, ending.when, ending.when
        if test.op == "any" and test.args[0].op == "players":
            variable, body = test.value, test.args[1]
        is_mine = variable is script.me
        # A secret is no longer one if it is that of the winner, whom everyone is told.
        # Its last steps may have changed of whom an `any player` holds.
        is_known = is_mine or not (ending.steps or make.uses(body, script.me))
        if (
            state.result
            and is_known
            and make.uses(body, variable)
            and ((self._is_a_win(ending) and is_mine) or not Secrets(script, None).read_by(body))
        ):
            found, seats = [state.result.seat], len(state.result.scores)
            if not is_mine:
                holds = (self._machine or Machine(script, seats)).reading(body, variable)
                found = [it for it in range(seats) if holds(state, Rng(0), it, it)]
            if len(found) == 1:
                return self._writer.naming(variable, _player(naming, found[0], seats)).claim(body)
            if found and script.inventory.teams > 1 and set(found) <= set(naming.team_of(found[0])):
                return self._writer.naming(variable, naming.side(found[0])).claim(body)
        return self._of(_A_PLAYER, test)

    def rule(self, ending: Ending) -> Message:
        """For the rules page."""
        when = message(_MOMENTS[ending.after], test=self._of(_A_PLAYER, ending.when))
        when = self._last_round(ending, "The game ends after round {n}.") or when
        steps = self._writer.sentences(ending.steps)
        return g.spaced(self._writer.own_words(ending.text) or when, steps)

    def _last_round(self, ending: Ending, template: str) -> Message:
        test = ending.when
        is_so = (
            test.op in ("equal", "at least")
            and test.args[0].op == "round"
            and ending.after == "round"
        )
        return message(template, n=self._writer.amount(test.args[1])) if is_so else NOTHING

    def goals(self, endings: Sequence[Ending]) -> Iterator[Message]:
        """Every way to win: those that end the game at once, and then who wins otherwise."""
        ranked = [it for it in endings if it.winner[0].sign]
        tests = [it for it in endings if self._is_a_win(it)]
        if claims := [self._writer.claim(it.when) for it in tests if not it.text]:
            yield message("You win if {test}.", test=g.chained("{a}, or if {b}", claims))
        for text in (it.text for it in tests if it.text):
            yield message("One way to win: {it}", it=self._writer.own_words(text))
        sudden = [*self.sudden(verbs=("win",)), *self.others()]
        yield from sudden
        told: list[Message] = []
        for ending in ranked:
            if (winner := self.winner(ending.winner[:1])) not in told:
                goal = self._goal(ending)
                is_last_resort = goal == winner and (tests or sudden or told)
                yield (
                    message("If the game ends another way: {it}", it=goal)
                    if is_last_resort
                    else goal
                )
                told.append(winner)

    def _is_a_win(self, ending: Ending) -> bool:
        """For whoever meets its condition."""
        inventory, first = self._script.inventory, self._writer.plain(ending.winner[0].phrase)
        is_together = inventory.teams == 1 or inventory.most_seats == 1
        return not ending.winner[0].sign and (
            self._writer.is_named(first, self._script.me) or (is_together and first.op != "none")
        )

    def _goal(self, ending: Ending) -> Message:
        first, test = self._writer.plain(ending.winner[0].phrase), ending.when
        held = test.args[0] if test.op == "at least" else test
        is_race = held.op == first.op == "counter" and held.value is first.value
        if is_race and ending.winner[0].sign > 0 and ending.after in ("action", "turn"):
            enough = self._writer.quantity(test.args[1], g.Noun(held.value.term))
            return message("Be the first to have {enough}.", enough=enough)
        return self.winner(ending.winner[:1])

    def sudden(
        self, told: Collection[Step] = (), verbs: Collection[str] = ("win", "lose")
    ) -> Iterator[Message]:
        """The steps that end it, but for those that are `told` already."""
        templates = {
            "win": "The game is won at once if {cause}.",
            "lose": "The game is lost at once if {cause}.",
        }
        said = []
        for reason, step in self._script.reasons.items():
            if isinstance(step, Step) and step.do in verbs and step not in told:
                is_mine = self._writer.is_named(step.parts["to"], self._script.me)
                mine = (
                    "If {cause}, they win at once."
                    if step.do == "win"
                    else "If {cause}, they lose at once."
                )
                cause = self._cause(reason, _A_PLAYER)
                is_theirs = is_mine and cause.opens_with(_A_PLAYER.subject)
                said.append(message(mine if is_theirs else templates[step.do], cause=cause))
        return iter(dict.fromkeys(said))

    def others(self) -> Iterator[Message]:
        """The ends that no card, space or action tells of."""
        if LAST_LEFT in self._script.reasons and "bring_back" not in self._script.verbs:
            inventory = self._script.inventory
            if inventory.teams == 1 or inventory.most_seats == 1:
                yield message("If everyone is out, the game is lost.")
            else:
                template = (
                    "The last {@team} in the game wins."
                    if inventory.teams
                    else "The last player in the game wins."
                )
                yield message(template)

    def winner(self, rankings: Sequence[Ranking]) -> Message:
        if not rankings:
            return message("All who are still in share the win.")
        first, *ties = map(self._ranked, rankings)
        is_together = self._script.inventory.teams == 1 or self._script.inventory.most_seats == 1
        phrase = self._writer.plain(rankings[0].phrase)
        if phrase.op in ("players", "seats") and not ties:
            return message("The game is won." if is_together else "It is a draw.")
        if phrase.op == "none":
            return message("The game is lost." if is_together else "Nobody wins.")
        if self._script.inventory.teams > 1 and self._writer.is_named(phrase, self._script.me):
            first = called("that player’s {@team}")
        said = [message("{who!c} {n:wins|win}.", who=first.subject, n=first.n)]
        said += [
            message(
                "If that is a tie too, it goes to {who}." if at else "A tie goes to {who}.",
                who=it.object,
            )
            for at, it in enumerate(ties)
        ]
        return g.spaced(*said)

    def _ranked(self, ranking: Ranking) -> Ref:
        me, writer = self._script.me, self._writer
        if not ranking.sign:
            phrase = writer.plain(ranking.phrase)
            return writer.naming(me, _THAT_PLAYER).refer(
                replace(phrase, singular=False) if phrase.sort is Sort.SEAT else phrase
            )
        is_teams = any(
            it.op == "counter" and it.value.scope == "team" for it in ranking.phrase.parts()
        )
        template = "the {@team} with {best}" if is_teams else "the player with {best}"
        return called(template, best=writer.superlative(ranking.phrase, me, ranking.sign))
