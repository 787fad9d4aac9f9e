"""The rules page of a game, with today's rule values."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from tabletop.core.messages import NOTHING, Chapter, Entry, Message, Term, message, verbatim
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.endings import Endings
from tabletop.language.sentences.english import is_plural
from tabletop.language.sentences.glossary import glossary, shared_routines
from tabletop.language.sentences.nouns import counter_name, place_term, space_called
from tabletop.language.sentences.scales import orders
from tabletop.language.sentences.steps import is_bookkeeping
from tabletop.language.sentences.texts import Texts
from tabletop.language.tree import Action, Phase, Phrase, Script
from tabletop.model.inventory import FACE, HAND, SPACE, Counter, Family, Sort, SpaceKind, ThingKind
from tabletop.model.parts import Parts

_SEEN = {
    "owner": "Only its owner sees the cards in it.",
    "team": "Only its owner’s {@team} sees the cards in it.",
    "nobody": "Its cards lie face down.",
}
_MOMENTS = {
    "turn": "each turn",
    "own turn": "its owner’s turn",
    "phase": "each phase",
    "round": "each round",
}


def chapters(script: Script) -> list[Chapter]:
    """The kit adds the special spaces, with their pictures."""
    routines = shared_routines(script)
    found = [it for it in Page(script, routines).chapters() if it.entries]
    text = " ".join(str(entry.text) for it in found for entry in it.entries)
    words = _chapter(message("Words in these rules"), glossary(script, text, routines))
    return [*found, words] if words.entries else found


def _chapter(title: Message, entries: Iterator[Entry]) -> Chapter:
    return Chapter(title, tuple(it for it in entries if it.text))


def _is_named_in(text: str, counter: Counter) -> bool:
    return bool(re.search(rf"\b{re.escape(counter.name)}\b", text, re.IGNORECASE))


def _lead_in(phase: Phase) -> Message:
    last = [it.name for it in phase.actions if it.entry.ends_turn]
    if len(last) == len(phase.actions) or phase.together:
        return message("On your turn, do one of these:") if phase.actions[1:] else NOTHING
    if last:
        return message(
            "On your turn, take these actions until you end it with {it}:", it=g.any_of(last)
        )
    return message("On your turn, take these actions until none is left to take:")


class Page:
    def __init__(self, script: Script, routines: Mapping[str, Message]) -> None:
        self._script, self._inventory = script, script.inventory
        self._texts, self._orders = Texts(script, routines, in_full=True), orders(script)
        self._writer, self._parts = (
            self._texts.writer,
            Parts(script.inventory, script.inventory.most_seats),
        )
        self._endings = Endings(script, self._writer)
        self._ends = [it for it in script.endings if self._is_on(it.when)]
        self._phases = [
            replace(it, actions=tuple(filter(self._can_be_taken, it.actions)))
            for it in script.phases
            if self._is_on(it.when)
        ]

    def _is_on(self, when: Phrase | None) -> bool:
        """What a house rule has switched off is left out."""
        return when is None or self._writer.settled(when) is not False

    def _can_be_taken(self, action: Action) -> bool:
        return all(self._is_on(guard.test) for guard in action.guards)

    def chapters(self) -> Iterator[Chapter]:
        play = list(self._play())
        text = " ".join(str(entry.text) for it in play for entry in it.entries)
        yield _chapter(message("Goal"), self._goal())
        yield _chapter(message("In the box"), self._box())
        yield _chapter(message("Setting up"), self._setting_up(text))
        yield from play

    def _play(self) -> Iterator[Chapter]:
        if self._script.phases[0].name or self._script.before_round:
            yield _chapter(message("A round"), self._round())
        for phase in self._phases:
            title = verbatim(phase.name) or message("Your turn")
            yield _chapter(title, self._phase(phase))
        yield _chapter(message("The end"), self._end())
        yield _chapter(message("The cards"), self._things("card"))
        yield _chapter(message("The pieces"), self._things("piece"))

    def _goal(self) -> Iterator[Entry]:
        script, how = self._script, self._endings.goals(self._ends)
        yield Entry(
            g.spaced(verbatim(script.game.about), *how) or message("See how the game ends, below.")
        )
        if (teams := self._inventory.teams) == 1:
            yield Entry(message("You all play together, and win or lose together."))
        elif teams:
            template = (
                "You play in {n} teams, which take turns round the table. A team wins together."
            )
            yield Entry(message(template, n=teams))

    def _box(self) -> Iterator[Entry]:
        inventory = self._inventory
        if board := inventory.board:
            holes = {"spaces": len(board.cells), "w": board.width, "h": board.height}
            templates = {
                "square": "A board of {w} by {h} spaces.",
                "hex": "A board of {spaces} hexagons.",
            }
            templates |= {
                "track": "A track of {spaces} spaces.",
                "loop": "A track of {spaces} spaces, in a ring.",
            }
            said = [message(templates[board.shape], **holes)]
            said += [
                message("Spaces that touch at a corner count as next to each other.")
            ] * board.diagonals
            said += [message("Each edge joins the opposite one.")] * board.wraps
            yield Entry(g.spaced(*said), is_bullet=True)
        cards = [kind for kind in inventory.kinds if kind.form == "card"]
        for deck, kinds in groupby(cards, lambda it: it.deck):
            yield Entry(self._deck(inventory.families[deck], list(kinds)), is_bullet=True)
        for kind in inventory.kinds[len(cards) :]:
            yield Entry(g.sentence(self._stock(kind)), is_bullet=True)
        yield from (Entry(it, is_bullet=True) for it in self._orders.values())

    def _deck(self, family: Family, kinds: list[ThingKind]) -> Message:
        cards = g.counted(sum(it.count + it.each_player for it in kinds), g.CARD)
        template = (
            "{cards} for the {deck}."
            if family.scope == "table"
            else "{cards} for each player’s {deck}."
        )
        said = [message(template, cards=cards, deck=place_term(family))]
        if all(it.entry is kinds[0].entry for it in kinds):
            said += [
                message(
                    "{name!c}: {values}.",
                    name=g.named(Term.of(name), 2),
                    values=g.chained("{a}, {b}", (verbatim(str(it)) for it in values)),
                )
                for name, values in kinds[0].entry.each.items()
                if name not in self._orders
            ]
        return g.spaced(*said)

    def _stock(self, kind: ThingKind) -> Message:
        parts = self._parts
        copies = sum(parts.kind(it) is kind for it in range(parts.things))
        count = copies // parts.seats if kind.entry.owned else copies
        some = g.counted(count, kind.term)
        some = message("{some} for each player", some=some) if kind.entry.owned else some
        if kind.form != "die":
            return some
        if kind.faces == tuple(range(1, len(kind.faces) + 1)) and not kind.entry.faces:
            return message("{some}, numbered 1 to {n}", some=some, n=len(kind.faces))
        scale = self._inventory.counters[FACE].scale
        faces = g.all_of(scale.word(it) if scale else it for it in kind.faces)
        return message("{some}, with the faces {faces}", some=some, faces=faces)

    def _setting_up(self, play: str) -> Iterator[Entry]:
        """A counter that the table does not show is told of if `play` names it."""
        script, inventory = self._script, self._inventory
        said = [self._place(it) for it in inventory.families.values() if it.name in script.in_use]
        said += self._on_spaces()
        said += [
            self._counter(it)
            for it in inventory.counters.values()
            if it.entry and (not is_bookkeeping(it) or _is_named_in(play, it))
        ]
        said.append(self._writer.sentences(script.setup))
        if script.first:
            said.append(
                message(
                    "{who!c} goes first.",
                    who=self._writer.naming(script.me, g.called("a random player")).spoken(
                        script.first
                    ),
                )
            )
        elif inventory.most_seats > 1 and not any(it.first for it in script.phases):
            said.append(message("A random player goes first."))
        return (Entry(it, is_bullet=True) for it in said)

    def _some(self, amounts: dict[int, int]) -> Message:
        return g.all_of(
            g.counted(n, self._inventory.kinds[kind].term) for kind, n in amounts.items()
        )

    def _place(self, family: Family) -> Message:
        is_deck = any(kind.deck == family.name for kind in self._inventory.kinds)
        is_plain = family.entry is None and family.name != HAND
        if family.name == SPACE or (is_plain and not is_deck):
            return NOTHING
        term = place_term(family)
        some = message("{it!a}", it=term) if family.count == 1 else g.counted(family.count, term)
        if family.starts_with:
            template = (
                "{some}, with {things} in it"
                if family.count == 1
                else "{some}, with {things} in each"
            )
            some = message(template, some=some, things=self._some(dict(family.starts_with)))
        if is_deck:
            template = (
                "Shuffle the {it}."
                if family.scope == "table"
                else "Each player shuffles their own {it}."
            )
            said = [message(template, it=term)]
        else:
            templates = {
                "table": "Leave room for {some}.",
                "player": "Each player has {some}.",
                "team": "Each {@team} has {some}.",
            }
            said = [message(templates[family.scope], some=some)]
        usual = "nobody" if is_deck else "" if family.name == HAND else "everyone"
        if family.seen_by != usual:
            said.append(message(_SEEN.get(family.seen_by, "Its cards lie face up.")))
        if family.refill:
            template = "Whenever it runs out, shuffle the {it} to refill it{but}."
            but = (
                message(", but leave the top {n:card|# cards}", n=family.leaves)
                if family.leaves
                else NOTHING
            )
            said.append(
                message(template, it=place_term(self._inventory.families[family.refill]), but=but)
            )
        return g.spaced(*said)

    def _on_spaces(self) -> list[Message]:
        inventory, said = self._inventory, []
        for kind in inventory.space_kinds:
            if not kind.starts_with:
                continue
            things = self._some(dict(kind.starts_with))
            if self._needs_listing(kind):
                said.append(self._on_listed_spaces(kind, things))
                continue
            space = space_called(kind.term.one)
            is_owned = any(inventory.kinds[it].entry.owned for it in kind.starts_with)
            template = "Put {things} on each {space}."
            if kind.owner is not None:
                template = (
                    "Each player puts {things} on each {space} of their own, as the board shows."
                )
                if kind.owner == "each":
                    template = "Each player puts {things} on {space!a} of their own."
            elif is_owned:
                template = "Each player puts {things} on each {space}."
            said.append(message(template, things=things, space=space.bare()))
        return list(dict.fromkeys(said))

    def _needs_listing(self, kind: SpaceKind) -> bool:
        """Whether other spaces of its name begin otherwise, so that the name will not do."""
        return any(
            it.term == kind.term
            and it.starts_with != kind.starts_with
            and (it.starts_with or kind.owner in (None, it.owner))
            for it in self._inventory.space_kinds
        )

    def _on_listed_spaces(self, kind: SpaceKind, things: Message) -> Message:
        inventory = self._inventory
        board, kinds = inventory.board, inventory.space_kinds
        assert board is not None
        names = [board.name(at) for at, it in enumerate(inventory.ground) if kinds[it] is kind]
        if not names:
            return NOTHING
        where = message("{n:space|each of the spaces} {all}", n=len(names), all=tuple(names))
        if kind.owner == "each":
            template = "Each player puts {things} on their own one of the spaces {all}."
            return message(template, things=things, all=tuple(names))
        if kind.owner is not None:
            template = "Player {n} puts {things} on {where}."
            return message(template, n=kind.entry.owner, things=things, where=where)
        is_owned = any(inventory.kinds[it].entry.owned for it in kind.starts_with)
        template = (
            "Each player puts {things} on {where}." if is_owned else "Put {things} on {where}."
        )
        return message(template, things=things, where=where)

    def _counter(self, counter: Counter) -> Message:
        name, said = counter.name, []
        if counter.is_mark:
            moment = _MOMENTS.get(counter.resets)
            if moment:
                said.append(
                    message(
                        "The mark “{name}” comes off at the start of {moment}.",
                        name=name,
                        moment=message(moment),
                    )
                )
            if ends := self._script.mark_ends.get(name):
                test = self._writer.about(ends[0]).claim(ends[1])
                said.append(
                    message("The mark “{name}” comes off once {test}.", name=name, test=test)
                )
            return g.spaced(*said)
        if counter.sort is not Sort.NUMBER or (counter.scale and counter.scale.words):
            if not (moment := _MOMENTS.get(counter.resets)):
                return NOTHING
            template = "The {name} is cleared at the start of {moment}."
            if counter.scale and counter.start:
                template = "The {name} goes back to {start} at the start of {moment}."
            start = counter.scale.word(counter.start) if counter.scale and counter.start else ""
            return message(
                template, name=counter_name(counter), start=start, moment=message(moment)
            )
        if counter.scope == "table":
            said.append(
                message(
                    "The {name} {n:starts|start} at {start}.",
                    name=name,
                    n=1 + is_plural(name),
                    start=counter.start,
                )
            )
        else:
            some = (
                g.counted(counter.start, counter.term)
                if counter.start
                else message("no {it:many}", it=counter.term)
            )
            holder = message("{@team}" if counter.scope == "team" else counter.entry.of)
            said.append(message("Each {holder} starts with {some}.", holder=holder, some=some))
        if counter.high is not None:
            said.append(message("The count never goes above {n}.", n=counter.high))
        if counter.low is not None:
            said.append(message("The count never goes below {n}.", n=counter.low))
        if moment := _MOMENTS.get(counter.resets):
            moment = (
                "their own turn"
                if counter.resets == "own turn" and counter.scope == "player"
                else moment
            )
            said.append(
                message(
                    "The count goes back to {n} at the start of {moment}.",
                    n=counter.start,
                    moment=message(moment),
                )
            )
        return g.spaced(*said)

    def _round(self) -> Iterator[Entry]:
        names = g.all_of(it.name for it in self._phases)
        template = "The game is played in rounds. Each goes through these phases in order: {names}."
        yield Entry(
            message(template, names=names)
            if self._phases[1:]
            else message("The game is played in rounds.")
        )
        if not self._script.phases[0].name:
            yield Entry(message("In a round, each player has one turn."))
        if before := self._writer.sentences(self._script.before_round):
            yield Entry(message("At the start of each round: {it}", it=before))

    def _phase(self, phase: Phase) -> Iterator[Entry]:
        writer = self._writer
        before = writer.sentences(phase.before_turn)
        before = message("At the start of your turn: {it}", it=before) if before else NOTHING
        if phase.text:
            yield Entry(g.spaced(writer.own_words(phase.text), before))
        else:
            when = NOTHING
            if phase.when and not writer.settled(phase.when):
                when = message("Play this phase only if {test}.", test=writer.claim(phase.when))
            lead_in = _lead_in(phase) if phase.actions else NOTHING
            opening = g.spaced(when, writer.sentences(phase.start), *self._turns(phase))
            yield Entry(g.spaced(opening, before, lead_in))
        for action in phase.actions:
            yield Entry(self._texts.action_tip(action), verbatim(action.name), is_bullet=True)
        if not self._is_stuck_an_ending() and (stuck := writer.run(phase.if_stuck)):
            yield Entry(message("If you cannot move, {it}.", it=stuck))
        if after := writer.sentences(phase.after_turn):
            yield Entry(message("At the end of your turn: {it}", it=after))
        if not phase.text:
            end = writer.sentences(phase.end)
            again = phase.repeat_until and writer.claim(phase.repeat_until)
            yield Entry(
                g.spaced(
                    message("To finish the phase: {it}", it=end) if end and phase.actions else end,
                    message("Play this phase again and again until {it}.", it=again)
                    if again
                    else NOTHING,
                )
            )

    def _is_stuck_an_ending(self) -> bool:
        """Whether it wins or loses the game in every phase, which the last chapter says."""
        blocks = [it.if_stuck for it in self._phases if it.actions]
        return any(
            all(
                len(it) == 1
                and it[0].do == do
                and not it[0].text
                and self._writer.is_named(it[0].parts["to"], self._script.me)
                for it in blocks
            )
            for do in ("win", "lose")
        )

    def _turns(self, phase: Phase) -> Iterator[Message]:
        writer = self._writer
        if not phase.actions:
            return
        if phase.first:
            who = writer.naming(self._script.me, g.called("the next player")).spoken(phase.first)
            yield message("The first turn goes to {who}.", who=who)
        if phase.together:
            yield message("Everyone chooses at the same time, in secret.")
        elif phase.name and not phase.until:
            yield message("Each player has one turn.")
        elif self._inventory.most_seats > 1 and not phase.until:
            yield message("Players take turns.")
        if phase.until:
            yield message("Turns go on until {test}.", test=writer.claim(phase.until))

    def _end(self) -> Iterator[Entry]:
        script, endings = self._script, self._endings
        winners = [endings.winner(it.winner) for it in self._ends]
        is_alike = len(set(winners)) == 1 and len(winners) > 1
        for ending, winner in zip(self._ends, winners, strict=True):
            yield Entry(
                g.spaced(
                    endings.rule(ending),
                    NOTHING
                    if is_alike or (ending.text and winner == message("It is a draw."))
                    else winner,
                ),
                is_bullet=len(winners) > 1,
            )
        if is_alike:
            yield Entry(winners[0])
        if "end_game" in script.verbs:
            yield Entry(
                message("If a rule above ends the game: {it}", it=endings.winner(script.winner))
            )
        yield from map(Entry, endings.others())
        stuck = () if self._is_stuck_an_ending() else (it.if_stuck for it in self._phases)
        told = {it for block in stuck for step in block for it in step.steps() if not it.text}
        yield from map(Entry, endings.sudden(told))
        if self._inventory.most_seats > 1 and any(
            it.sign for end in self._ends for it in end.winner
        ):
            yield Entry(message("Those who tie share the win."))

    def _things(self, form: str) -> Iterator[Entry]:
        """Cards of one entry that read alike get one line."""
        kinds = [(at, it) for at, it in enumerate(self._inventory.kinds) if it.form == form]
        for _, alike in groupby(kinds, lambda it: id(it[1].entry)):
            numbers, group = zip(*alike, strict=True)
            if text := self._texts.thing(numbers[0]):
                names = (
                    g.all_of(it.term for it in group)
                    if len(group) < 7
                    else message("{first} and the like", first=group[0].term)
                )
                yield Entry(text, message("{it!c}", it=names), is_bullet=True)
