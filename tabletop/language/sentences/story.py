"""What happens in one match: the log's lines, and why it ended."""

from collections.abc import Callable, Sequence

from tabletop.core.events import Event
from tabletop.core.holes import with_values
from tabletop.core.messages import NOTHING, Message, Term, message, verbatim
from tabletop.language.compiler.machine import Machine
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.claims import marked, switched
from tabletop.language.sentences.endings import Endings
from tabletop.language.sentences.english import is_a_way_to_go, is_plural, needs_an_object, verb_in
from tabletop.language.sentences.grammar import Ref, ref
from tabletop.language.sentences.naming import Naming
from tabletop.language.sentences.nouns import counter_name, held_in, is_a_turn_up, space_called
from tabletop.language.sentences.steps import is_bookkeeping
from tabletop.language.sentences.voices import Voices
from tabletop.language.tree import Script, Variable
from tabletop.model import events
from tabletop.model.inventory import BOX, DISCARDS, FACE, FACING, HAND, NONE, Counter, Sort
from tabletop.model.parts import Parts
from tabletop.model.state import State, Value

_OF_A_SEAT: dict[type[Event], str] = {
    events.PlaysAgain: "{who} gets another turn",
    events.Skipped: "{who} misses a turn",
    events.Reversed: "the order of play is reversed",
    events.Stuck: "{who} cannot move",
    events.KnockedOut: "{who} is out",
}


class Story(Naming):
    def __init__(
        self,
        script: Script,
        parts: Parts,
        names: Sequence[str],
        space_name: Callable[[int], str] | None = None,
        machine: Machine | None = None,
        team_name: Callable[[int], str] | None = None,
        shows_names: bool = True,
    ) -> None:
        """A host gives its `machine`, which can read its own words."""
        super().__init__(script, parts, names, space_name, team_name, shows_names)
        self._voices, self._machine = Voices(script), machine

    def ending(self, state: State) -> Message:
        """Why a game that is over has ended, in whole sentences."""
        return Endings(self._script, machine=self._machine).told(state, self)

    def line(self, event: Event) -> Message:
        """False for an event that another one speaks for."""
        if isinstance(event, events.Said):
            step = self._script.sayings.get(event.step)
            return verbatim(with_values(step.text, self._script.game.rules)) if step else NOTHING
        return self._sentence(self._clause(event))

    def _sentence(self, clause: Message) -> Message:
        # A name keeps its small letter.
        is_named = any(
            clause.opens_with(self.player(it).subject) for it in range(self._parts.seats)
        )
        return message("{it}.", it=clause) if is_named else g.sentence(clause)

    def _clause(self, event: Event) -> Message:
        who, by = self.player(event.seat).subject, event.seat
        match event:
            case events.Acted():
                return self._acted(event)
            case events.Answered():
                return self._answered(event)
            case events.Moved():
                return self._moved(event)
            case events.Counted():
                return self._counted(event)
            case events.Sown(amount=amount, source=source, last=last):
                held = held_in(self._script.inventory, self._parts.places[source].family)
                ends = {"source": self.place(source, by), "last": self.place(last, by)}
                template = "{who} sows {what} from {source}, ending in {last}"
                return message(template, who=who, what=g.counted(amount, held), **ends)
            case events.Play(card=card):
                return message("{who} plays {it}", who=who, it=self.thing(card))
            case events.Shuffled(place=place):
                return message("{it} is shuffled", it=self.place(place))
            case events.Refilled(place=place, source=source):
                template = "{source} is shuffled to refill {it}"
                return message(
                    template, it=self.place(place, self._owner(source)), source=self.place(source)
                )
            case events.Shown():
                return self._shown(event)
            case events.Rolled(faces=faces, kept=kept):
                if kept and any(it.among.form == "die" for it in self._script.picks.values()):
                    template = "{who} keeps {kept}, and rolls {it}"
                    return message(template, who=who, kept=self._faces(kept), it=self._faces(faces))
                return message("{who} rolls {it}", who=who, it=self._faces(faces))
            case events.Given(things=things, owner=owner):
                template = "{it} {n:is|are} now {own}"
                return message(
                    template, it=self.things(things), n=len(things), own=self.player(owner).own
                )
            case events.SpaceChanged(space=space, into=into):
                term = self._script.inventory.space_kinds[into].term
                template = (
                    "the space {it} is now {kind}" if self._has_cells else "{it} is now {kind}"
                )
                return message(template, it=self.place(space), kind=space_called(format(term)).a())
            case events.Triggered(thing=thing) if 0 <= thing < self._parts.cards:
                template = "{it} takes effect" + " for {who}" * (not self._is_an_event(thing))
                return message(template, it=self.thing(thing), who=who)
            case events.RoundBegan(round=number):
                return message("round {number} begins", number=number)
            case events.PhaseBegan(phase=number):
                return self._phase(number)
            case events.PlaysNext():
                named = (it.key for it in self._voices.steps.values() if it.do == "play_next")
                return (
                    NOTHING
                    if set(named) <= self._voices.upkeep
                    else message("{who} goes next", who=who)
                )
        return message(_OF_A_SEAT[type(event)], who=who) if type(event) in _OF_A_SEAT else NOTHING

    def _is_an_event(self, card: int) -> bool:
        """Whether it acts only as a round begins, and so on no player's account."""
        script = self._script
        program = script.programs.get(self._parts.kind_of[card])
        opening = {it for top in script.before_round for it in top.steps()}
        plays = (it for it in script.steps() if it.do == "play")
        is_only_played = program is None or set(program.by_trigger) == {"play"}
        return is_only_played and all(it in opening for it in plays)

    def _faces(self, faces: Sequence[int]) -> Message:
        scale = self._script.inventory.counters[FACE].scale
        words = [scale.word(it) if scale else str(it) for it in faces]
        words = [it if it.lstrip("-").isdecimal() else f"“{it}”" for it in words]
        is_number = len(words) == 1 and words[0].isdecimal()
        return message("{it!a}" if is_number else "{it}", it=g.all_of(words))

    def _owner(self, place: int) -> int:
        return NONE if self.is_space(place) else self._parts.place_owners[place]

    def _phase(self, number: int) -> Message:
        """Only one that changes what the players do, and that does not come again and again."""
        phase = self._script.phases[number]
        others = (
            it for it in self._script.phases if it is not phase and it.actions and not it.when
        )
        is_news = phase.actions and not phase.repeat_until and any(others)
        return message("the {name} phase begins", name=phase.name) if is_news else NOTHING

    def _told(self, variable: Variable, value: Value, by: int) -> Message:
        if variable.sort is Sort.THING:
            return self.things(value if isinstance(value, tuple) else (value,), by)
        is_place = variable.sort is Sort.PLACE and isinstance(value, int) and value != NONE
        return (
            self.place(value, by)
            if is_place and isinstance(value, int)
            else self.value(variable, value)
        )

    def _acted(self, event: events.Acted) -> Message:
        action, who = self._script.actions[event.action], self.player(event.seat).subject
        if event.action in self._voices.mute_actions:
            return NOTHING
        picks = [pick.variable for pick in action.picks]
        told = [self._told(*it, event.seat) for it in zip(picks, event.answers, strict=True)]
        verb = verb_in(action.name)
        is_plain = verb and " " not in verb.one and not is_a_way_to_go(verb)
        is_a_tool = (
            len(picks) == 2 and picks[0].form == "piece" and picks[1].sort is not Sort.NUMBER
        )
        if verb and is_plain and is_a_tool:
            return message(
                "{who} {verb} {it} with {tool}", who=who, verb=verb, it=told[1], tool=told[0]
            )
        if verb and is_plain and picks and picks[0].sort is not Sort.PLACE:
            done = message("{who} {verb} {it}", who=who, verb=verb, it=told.pop(0))
            if told and all(it.sort is Sort.NUMBER for it in picks[1:]):
                named = (message("“{it}”", it=it) if str(it)[:1].isalpha() else it for it in told)
                return message("{done} and names {it}", done=done, it=g.all_of(named))
        elif verb and not needs_an_object(verb):
            done = message("{who} {verb}", who=who, verb=verb)
        elif not (action.steps or picks) and action.entry.ends_turn:
            done = message("{who} ends their turn", who=who)
        else:
            done = message("{who} chooses “{name}”", who=who, name=action.name)
        return g.chained("{a}: {b}", [done, g.chained("{a}, {b}", told)])

    def _answered(self, event: events.Answered) -> Message:
        """What is done with a thing, a place or a player tells which was picked."""
        step, who = self._script.asking.get(event.step), self.player(event.seat).subject
        if step is None:
            return NOTHING
        if event.answer is None:
            return message("{who} declines", who=who)
        if step.do == "choose" and step.value and isinstance(event.answer, int):
            return message("{who} chooses “{it}”", who=who, it=step.value[event.answer])
        if step.do == "pick" and step.variable and step.variable.sort is Sort.NUMBER:
            return message("{who} names {it}", who=who, it=self.value(step.variable, event.answer))
        return NOTHING

    def _shown(self, event: events.Shown) -> Message:
        by, seats = event.seat, event.seats
        holes = {
            "who": self.player(by).subject,
            "it": self.things(event.things),
            "source": self.place(event.source, by),
        }
        if not seats:
            return message("{who} reveals {it} in {source}", **holes)
        if seats == (by,):
            return message("{who} looks at {it} in {source}", **holes)
        viewers = g.all_of(self.player(it).object for it in seats)
        return message("{who} shows {viewers} {it} in {source}", viewers=viewers, **holes)

    def _landing(self, place: int, by: int) -> Message:
        """A space that does something is named by its kind too."""
        script, name = self._script, self.place(place, by)
        if not self.is_space(place) or "change" in script.verbs:
            return name
        kind = script.inventory.ground[place]
        term = script.inventory.space_kinds[kind].term
        return (
            message("{name} ({kind})", name=name, kind=term)
            if kind in script.space_programs
            else name
        )

    def _moved(self, event: events.Moved) -> Message:
        step = self._voices.steps.get(event.step)
        do, giver, taker = (
            step.do if step else "put",
            self._owner(event.source),
            self._owner(event.target),
        )
        source, target = (self._parts.places[it].family for it in (event.source, event.target))
        is_upkeep, are_cards = (
            event.step in self._voices.upkeep,
            event.things[0] < self._parts.cards,
        )
        is_tidying = are_cards and (
            giver == taker != NONE
            or target.seen_by == "nobody"
            or (target.name == DISCARDS and giver == NONE and source.seen_by == "everyone")
        )
        if do == "play" or (do == "put" and is_upkeep and is_tidying):
            return NOTHING
        is_received = taker != NONE and (do in ("draw", "deal", "pass") or is_upkeep)
        by = taker if is_received else event.seat

        def told(template: str, by: int = by, **more: object) -> Message:
            ends = {
                "source": self.place(event.source, by),
                "target": self._landing(event.target, by),
            }
            is_alike = event.source != event.target and ends["source"] == ends["target"]
            if "{source}" in template and self.is_space(event.source) and is_alike:
                ends["target"] = message("another")  # of two that are described alike
            it, who = self.things(event.things, by), self.player(by).subject
            return message(template, who=who, it=it, n=len(event.things), **ends, **more)

        if verb := self._voices.verbs.get(event.step):
            return told(self._with_a_verb(event, verb), verb=verb)
        if do == "pass":
            return told("{who} gets {it} from {giver}", giver=self.player(giver).object)
        if do in ("draw", "deal"):
            if taker == NONE:
                is_seen = NONE not in event.things and are_cards
                if is_seen and is_a_turn_up(target):
                    return told("{it} {n:is|are} turned up")
                return told(
                    "{it} {n:is|are} turned up for {target}"
                    if is_seen
                    else "{it} {n:goes|go} from {source} to {target}",
                    NONE,
                )
            if do == "deal":
                return told(
                    "{who} is dealt {it}"
                    if target.name == HAND
                    else "{who} is dealt {it} for {target}"
                )
            if target.name == HAND:
                is_usual = source.name == "deck" and giver in (NONE, taker)
                return told("{who} draws {it}" if is_usual else "{who} draws {it} from {source}")
            return told("{who} draws {it} from {source} into {target}")
        if is_received and giver == NONE and not self.is_space(event.source):
            is_trick = "trick" in (source.name, getattr(source.entry, "look", None))
            return told("{who} takes {source}" if is_trick else "{who} takes {it} from {source}")
        if target.name == DISCARDS and giver != NONE and source.name == HAND:
            return told("{who} discards {it}", giver)
        if is_upkeep or (are_cards and by not in (giver, taker)):
            return told("{it} {n:goes|go} from {source} to {target}", NONE)
        if target.name == BOX:
            is_rivals = not are_cards and self.owners[event.things[0]] not in (NONE, by)
            is_capture = is_rivals and self.is_space(event.source)
            return told(
                "{who} captures {it} on {source}"
                if is_capture
                else "{who} removes {it} from {source}"
            )
        if not source.in_play:
            return told(
                "{who} puts {it} on {target}"
                if self.is_space(event.target)
                else "{who} puts {it} in {target}"
            )
        if target.name == HAND and taker == by:
            return told("{who} takes {it} from {source}")
        if source.name == target.name == HAND:
            return told("{who} gives {it} to {taker}", taker=self.player(taker).object)
        return told("{who} moves {it} from {source} to {target}")

    def _with_a_verb(self, event: events.Moved, verb: Term) -> str:
        parts = self._parts
        if is_a_way_to_go(verb):
            owned = [it for it in parts.inventory.kinds if it.form == "piece" and it.each_player]
            is_only_kind = len(owned) == 1 and self.owners[event.things[0]] == event.seat
            if not parts.places[event.source].family.in_play:
                return "{who} brings {it} onto {target}"
            return (
                "{who} {verb} from {source} to {target}"
                if is_only_kind
                else "{who} moves {it} from {source} to {target}"
            )
        if self.is_space(event.target):
            return "{who} {verb} {it} on {target}"
        is_a_choice = self._voices.steps[event.step].parts["into"].op != "family" or self._owner(
            event.target
        ) not in (NONE, event.seat)
        return "{who} {verb} {it} to {target}" if is_a_choice else "{who} {verb} {it}"

    def _holder(self, counter: Counter, holder: int) -> Ref | None:
        if counter.scope == "table":
            return None
        if counter.scope == "team":
            return self.side(holder)
        if counter.scope == "player":
            return self.player(holder)
        if counter.scope == "thing":
            return ref(self.thing(holder))
        is_cell = self.is_space(holder) and self._has_cells
        return ref(message("the space {it}" if is_cell else "{it}", it=self.place(holder)))

    def _counted(self, event: events.Counted) -> Message:
        counter, holder = self._parts.slot_holders[event.slot]
        if is_bookkeeping(counter) or event.step in self._voices.echoes:
            return NOTHING
        who, change = self._holder(counter, holder), event.after - event.before
        value = self._told(Variable("it", counter.sort, scale=counter.scale), event.after, NONE)
        if counter.sort is Sort.THING and event.after == NONE:
            return NOTHING  # none, or a card that some cannot see
        if who is None:
            if counter.is_mark:
                return switched(counter.name, bool(event.after))
            template = "the {name} {n:is|are} now {value}"
            return message(
                template, name=counter_name(counter), n=1 + is_plural(counter.name), value=value
            )
        holes = {"who": who.subject, "n": who.n}
        if counter.is_mark:
            return marked(who, "is now" if event.after else "is no longer", counter)
        if counter.entry is None:
            if counter.name == FACING:
                way = "round" if change % 360 == 180 else "right" if change % 360 < 180 else "left"
                return message("{who} turns {way}", way=message(way), **holes)
            return message("{who} now shows {value}", value=value, **holes)
        step = self._voices.steps.get(event.step)
        if (
            counter.sort is not Sort.NUMBER
            or (step and step.do == "set")
            or (counter.scale and counter.scale.words)
        ):
            return message(
                "{whose} {name} {n:is|are} now {value}",
                n=1 + is_plural(counter.name),
                whose=who.whose,
                name=counter_name(counter),
                value=value,
            )
        template = "{who} {n:gains|gain} {it}" if change > 0 else "{who} {n:loses|lose} {it}"
        if change < 0 and step and "cost" in step.path[2:]:
            template = "{who} {n:pays|pay} {it}"
        done = message(template, it=g.counted(abs(change), counter.term), **holes)
        if event.before == 0 and change > 0:
            return done
        return message(
            "{done}, and {n:has|have} {total:none left|#|#}", done=done, n=who.n, total=event.after
        )
