"""The Real One's rules with three effects on every card, against the shipped cards.

python -m benchmarks.real_one_effects_speed
"""

from dataclasses import replace
from functools import partial

from msgspec import structs

from benchmarks.rules_speed import Contestant, play_bare
from tabletop.content.loading import load_edition
from tabletop.core.rules import Setup
from tabletop.games.real_one import LISTING
from tabletop.games.real_one.content import AnyCard, CardsFile, RealOneEffect
from tabletop.lab.bench import Bench
from tabletop.lab.study import Study, Version

# Each pair goes after the card's own effect.
DECKS = {
    "shipped": (),
    "no choices": (
        RealOneEffect(do="move", to="my_leader", direction="left"),
        RealOneEffect(do="guard", to="enemy_leader", turns=1),
    ),
    "two choices": (
        RealOneEffect(do="freeze", to="enemy_follower", turns=1),
        RealOneEffect(do="swap", to="my_follower"),
    ),
}


def bench_with(more: tuple[RealOneEffect, ...]) -> Bench:
    def longer(card: AnyCard) -> AnyCard:
        return structs.replace(card, effects=more)

    edition = load_edition(LISTING.load())
    shipped = edition.content.cards
    cards = CardsFile(
        bonus=tuple(map(longer, shipped.bonus)),
        disadvantage=tuple(map(longer, shipped.disadvantage)),
    )
    edition = replace(edition, content=structs.replace(edition.content, cards=cards))
    return Bench(Study((Version(LISTING.id, edition),), Setup(2), ("random",) * 2, 1, 1))


def main() -> None:
    players = {name: partial(play_bare, bench_with(more)) for name, more in DECKS.items()}
    contestants = {name: Contestant(play, play) for name, play in players.items()}
    for _ in range(4):
        for contestant in contestants.values():
            contestant.take_turn(0.3)
    for name, contestant in contestants.items():
        print(f"{name:20} {contestant.rate() / contestants['shipped'].rate():5.2f} times")


if __name__ == "__main__":
    main()
