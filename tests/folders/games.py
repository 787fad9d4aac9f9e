"""Small games of one file each."""

from tabletop.core.rng import Rng

RACE = """\
title: Race
seats: 2 to 3
rules: {goal: 3}
counters: {points: {}}
turn:
  - name: Step
    effects: [{do: add, stat: points}]
  - name: Wait
score: my points
end:
  when: my points are at least goal
"""
ALONE = """\
title: Alone
seats: 1
counters: {points: {}}
turn:
  - {name: Win, effects: [{do: win}]}
  - {name: Lose, effects: [{do: lose}]}
"""
TOGETHER = ALONE.replace("seats: 1", "seats: 2\nteams: 1")
STUCK = RACE.replace("  - name: Wait\n", "").replace(
    "name: Step\n", "name: Step\n    when: my points are under 1\n"
)


def written(folder, text=RACE):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "game.yaml").write_text(text, "utf-8")
    return folder


def make(match, *notations):
    for notation in notations:
        match.play(match.move_named(notation))
    return match


def at_random(match, until=lambda state: False, decisions=2000, shun=None):
    """Plays until this holds of the state, or the game is over. It puts off the action `shun`."""
    rng = Rng(1)
    for _ in range(decisions):
        if match.outcome or until(match.public):
            break
        moves = [it for it in match.moves() if match.rules.notation(it).split()[0] != shun]
        match.play(rng.choice(moves or match.moves()))
    return match
