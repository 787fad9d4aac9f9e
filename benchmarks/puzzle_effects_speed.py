"""Puzzle Species' rules with three effects on every card, against the shipped cards.

python -m benchmarks.puzzle_effects_speed
"""

from dataclasses import replace
from functools import partial

from msgspec import structs

from benchmarks.rules_speed import Contestant, play_bare
from tabletop.content.loading import load_edition
from tabletop.core.effects.grammar import Condition
from tabletop.core.rules import Setup
from tabletop.games.puzzle_species import LISTING
from tabletop.games.puzzle_species.content import Effect
from tabletop.lab.bench import Bench
from tabletop.lab.study import Study, Version

KIN = Effect(do="add", stat="strength", amount=2, per="buddy", when=Condition(colour="same"))
CHEER = Effect(do="add", to="buddies", stat="health")
WEAKEN = Effect(do="add", to="target", stat="health", amount=-1)
DECKS = {
    "in the combo": (KIN, CHEER, Effect(do="multiply", stat="cuteness", trigger="score")),
    "cards change hands": (KIN, Effect(do="steal"), Effect(do="draw", trigger="win")),
    "on the target": (KIN, CHEER, WEAKEN),
    "lasting": (KIN, CHEER, Effect(do="add", stat="health", trigger="win")),
    "on all my combos": (KIN, CHEER, Effect(do="add", to="allies", stat="health")),
}


def bench_with(effects: tuple[Effect, ...] | None) -> Bench:
    edition = load_edition(LISTING.load())
    if effects:
        content = edition.content
        base = tuple(structs.replace(card, effects=effects) for card in content.cards.base)
        cards = structs.replace(content.cards, base=base)
        edition = replace(edition, content=structs.replace(content, cards=cards))
    return Bench(Study((Version(LISTING.id, edition),), Setup(3), ("random",) * 3, 1, 1))


def main() -> None:
    decks = {"shipped": None, **DECKS}
    players = {name: partial(play_bare, bench_with(effects)) for name, effects in decks.items()}
    contestants = {name: Contestant(play, play) for name, play in players.items()}
    for _ in range(2):
        for contestant in contestants.values():
            contestant.take_turn(0.4)
    for name, contestant in contestants.items():
        print(f"{name:20} {contestant.rate() / contestants['shipped'].rate():5.2f} times")


if __name__ == "__main__":
    main()
