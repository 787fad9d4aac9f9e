"""How each event is told: its line in the log, its sound and its motion."""

from collections.abc import Sequence

from tabletop.core.events import Event
from tabletop.core.table import Cue, Player, Pop
from tabletop.core.wording import counted
from tabletop.games.spyral.board_items import moving_keys
from tabletop.games.spyral.rules import SpyralRules
from tabletop.games.spyral.state import DECK, TEAMS, Public, Team, team_of
from tabletop.games.spyral.style import AMBER, HURT, TEAM_STYLES


def opening(public: Public, players: Sequence[Player]) -> Cue:
    title = TEAM_STYLES[team_of(public.seat)].title
    return Cue(
        f"Grab the suitcase and carry it to a START. {title} begins, "
        f"led by {players[public.seat].name}.",
        "card",
        0.5,
        banner=f"{title} begins",
    )


def tell(rules: SpyralRules, players: Sequence[Player], public: Public, event: Event) -> Cue:
    match event.kind:
        case "play":
            name = rules.kinds[rules.kind_of[event.facts["card"]]].name
            return Cue(f"{players[event.seat].name} played {name}.", "card", 0.35)
        case "draw":
            return Cue(seconds=0.2)
        case "turn":
            return Cue(seconds=0.1)
        case "reshuffle":
            return Cue("The discards were shuffled into a new deck.", "card", shakes=[DECK])
        case "mine_laid":
            return Cue(f"The mine went on {rules.grid.space_name(event.facts['place'])}.", "drop")
        case "laser_laid":
            sides = rules.grid.edge_name(event.facts["place"]).replace("-", " and ")
            return Cue(f"The laser went between {sides}.", "drop")
        case "round":
            keys = [key for team in TEAMS for key in moving_keys(public, team)]
            return Cue("A new round began.", "card", 0.5, "Next round", jumps=[*keys, "suitcase"])
        case "step" | "wrap" | "push":
            return _stepped(public, event)
        case "mine_hit" | "laser_hit":
            return _trapped(event)
    return _befell(event.kind, event.facts["team"])


def _stepped(public: Public, event: Event) -> Cue:
    team = event.facts["team"]
    spy, key = TEAM_STYLES[team].spy, f"spy:{team}"
    jumps = moving_keys(public, team) if event.facts["wraps"] else []
    if event.kind == "push":
        pop = Pop(key, "−1", HURT)
        return Cue(f"{spy} was pushed: −1 life.", "hit", 0.4, pops=[pop], shakes=[key], jumps=jumps)
    if jumps:
        return Cue(f"{spy} wrapped round to the far side.", "step", 0.45, jumps=jumps)
    return Cue(sound="step", seconds=0.22)


def _trapped(event: Event) -> Cue:
    team, stack = event.facts["team"], event.facts["stack"]
    key, trap = f"spy:{team}", event.kind.removesuffix("_hit")
    traps = counted(stack, trap) if stack > 1 else f"a {trap}"
    line = f"{TEAM_STYLES[team].spy} set off {traps}: −{stack} life."
    return Cue(
        "" if event.facts["index"] else line,
        "boom" if trap == "mine" else "hit",
        0.4,
        pops=[Pop(key, "−1", HURT)],
        shakes=[key, f"life:{team}"],
    )


def _befell(kind: str, team: Team) -> Cue:
    title, spy = TEAM_STYLES[team].title, TEAM_STYLES[team].spy
    got_it = [Pop("suitcase", "Got it!", AMBER)]
    return {
        "pick_up": Cue(f"{spy} picked up the suitcase.", "gain", 0.45, pops=got_it),
        "steal": Cue(f"{spy} took the suitcase!", "gain", 0.5, "Suitcase stolen!"),
        "drop": Cue(f"{spy} lost hold of the suitcase.", "drop", 0.15),
        "suitcase_reset": Cue(
            "The suitcase fell on a START, and went back to where it began.", "drop"
        ),
        "knock_out": Cue(f"{spy} was knocked out!", "boom", 0.55, f"{spy} is knocked out!"),
        "lost_turn": Cue(f"{title} lost a turn.", None, 0.5, shakes=[f"spy:{team}"]),
        "respawn": Cue(f"{spy} came back on a START.", "gain", 0.4),
        "no_effect": Cue(f"Nothing happened: {spy} is off the board."),
        "deliver": Cue(f"{spy} got the suitcase home!", "gain", 0.55, "Mission complete!"),
    }[kind]
