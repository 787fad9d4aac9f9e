"""How each event is told: its sentence, its sound and its pace."""

from dataclasses import replace

from tabletop.core.events import Event
from tabletop.core.ids import Seat
from tabletop.core.table import Cue, Pop
from tabletop.core.wording import counted
from tabletop.games.spooky_strategy.art.theme import GOLD, STAT_COLOURS, stat_words
from tabletop.games.spooky_strategy.content import PARTS
from tabletop.games.spooky_strategy.state import State
from tabletop.games.spooky_strategy.table.cast import Cast, pawn_key
from tabletop.games.spooky_strategy.table.spotlight import fighter_key, wound_key
from tabletop.games.spooky_strategy.table.tray import die_keys

BOT_HASTE = 0.7
CROWD_HASTE = 0.33  # for bots out of the spotlight


def cue_for(cast: Cast, state: State, event: Event) -> Cue:
    involved = (state.seat, event.seat, *([state.fight.defender] if state.fight else []))
    large = cast.in_spotlight(*involved) or cast.fight_in_spotlight(state)
    cue = _move_cue(cast, state, event) or _card_cue(cast, state, event, large)
    cue = cue or _fight_cue(cast, state, event, large) or Cue(seconds=0)
    if any(seat in cast.people for seat in involved):
        return cue
    return replace(cue, seconds=cue.seconds * (BOT_HASTE if large else CROWD_HASTE))


def _move_cue(cast: Cast, state: State, event: Event) -> Cue | None:
    name, board = cast.names[event.seat], cast.rules.board
    match event.kind:
        case "roll":
            return Cue(sound="dice", seconds=0.4, spins=die_keys(cast))
        case "stuck":
            return Cue(f"{name} rolled {sum(state.dice)} and had nowhere to go.", "refuse", 0.5)
        case "walk" if state.trail:
            path = board.path(state.trail.start, state.trail.end)
            route = {pawn_key(event.seat): [cast.space_key(space) for space in path[1:-1]]}
            return Cue(sound="step", seconds=min(0.9, 0.2 + 0.08 * len(path)), routes=route)
        case "stroll" if state.trail and cast.in_spotlight(event.seat):
            before, after = (board.section.get(end) for end in (state.trail.start, state.trail.end))
            goal = "a bridge" if after is None else f"{cast.themes.of(after).name} ({PARTS[after]})"
            went = "through" if after is not None and after == before else "to"
            return Cue(f"{name} walked {went} {goal}.", seconds=0)
    return None


def _card_cue(cast: Cast, state: State, event: Event, large: bool) -> Cue | None:
    seat, name = event.seat, cast.names[event.seat]
    match event.kind:
        case "hide":
            return Cue(f"{name} hid on a red space.", seconds=0)
        case "reshuffle":
            return Cue("The lost stat cards were shuffled back.", "card", shakes=["pile:stat"])
        case "take":
            return Cue(sound="card") if large else Cue(seconds=0)
        case "dig" | "boost" | "steal":
            card = cast.rules.deck.entry[event.facts["card"]]
            pops = [Pop(pawn_key(seat), stat_words(card.stats), GOLD)] if large else []
            seconds = 0.8 if large else 0.4
            if event.kind == "boost":
                log = f"{name} drew {card.name} ({stat_words(card.stats)})."
                return Cue(log, "gain", seconds, pops=pops)
            what = f"{card.name} ({cast.body(event.facts['card']).part})"
            robbed = state.fight and f"took {what} from {cast.names[state.fight.defender]}"
            log = f"{name} {robbed or f'dug up {what}'}."
            return Cue(log, "gain", seconds, _alarm(cast, state, event), pops)
    return None


def _alarm(cast: Cast, state: State, event: Event) -> str:
    """Nobody may miss that a seat is one part from winning."""
    rules, parts = cast.rules, state.monsters[event.seat].parts
    held = rules.deck.mask(parts)
    lacking = [part for index, part in enumerate(PARTS) if not held >> index & 1]
    if not lacking:
        return f"A whole monster for {cast.names[event.seat]}!"
    if len(lacking) > 1 or held == rules.deck.mask(parts[:-1]):
        return ""
    return f"Only the {lacking[0]} to go for {cast.names[event.seat]}!"


def _fight_cue(cast: Cast, state: State, event: Event, large: bool) -> Cue | None:
    seat, name, facts = event.seat, cast.names[event.seat], event.facts

    def body(seat: Seat) -> str:
        return fighter_key(seat) if large else pawn_key(seat)

    match event.kind:
        case "fight":
            return Cue(seconds=0.55 if large else 0)
        case "blow":
            struck = body(facts["struck"])
            anchor = wound_key(facts["struck"]) if large else struck
            pops = [Pop(anchor, f"−{facts['damage']}", STAT_COLOURS["ATK"])]
            if not large and facts["struck"] == state.seat:
                pops = []  # in a crowd's quick fight, two numbers would land on each other
            return Cue(sound="hit", seconds=0.55 if large else 0.3, pops=pops, shakes=[struck])
        case "survive":
            attacker, left = cast.names[facts["attacker"]], state.monsters[seat].defence
            return Cue(f"{attacker} attacked. {name} survived with {left} DEF.", seconds=0.4)
        case "kill":
            log = f"{name} killed {cast.names[facts['victim']]}!"
            return Cue(log, "boom", 0.45 if large else 0, shakes=[body(facts["victim"])])
        case "respawn":
            log = f"{name} lost {counted(facts['lost'], 'stat card')}." if facts["lost"] else ""
            return Cue(log, seconds=0.35, jumps=[pawn_key(seat)])
    return None
