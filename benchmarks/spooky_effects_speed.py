"""Spooky Strategy's rules with three more effects on every card, against the shipped cards.

python -m benchmarks.spooky_effects_speed
"""

from dataclasses import replace
from functools import partial

from msgspec import structs

from benchmarks.rules_speed import ROUNDS, Contestant, play_bare
from tabletop.content.loading import load_edition
from tabletop.core.rules import Setup
from tabletop.games.spooky_strategy import LISTING
from tabletop.games.spooky_strategy.content import CardsFile, SpookyEffect
from tabletop.lab.bench import Bench
from tabletop.lab.study import Study, Version

HEAL = SpookyEffect(do="heal", amount=2)
HURT_ALL = SpookyEffect(do="hurt", to="others")
STRIKE = SpookyEffect(do="add", stat="atk", trigger="attack")
DECKS = {
    "shipped": (),
    "all on taking": (HEAL, HURT_ALL, SpookyEffect(do="add", stat="sp", turns=2)),
    "in fights": (HEAL, STRIKE, SpookyEffect(do="draw", trigger="kill")),
    "one standing": (HEAL, STRIKE, SpookyEffect(do="add", stat="atk", per="parts")),
    "one at every turn": (HURT_ALL, STRIKE, SpookyEffect(do="heal", trigger="turn_start")),
}


def bench_with(effects: tuple[SpookyEffect, ...]) -> Bench:
    edition = load_edition(LISTING.load())
    content = edition.content
    cards = CardsFile(
        body=tuple(structs.replace(card, effects=effects) for card in content.cards.body),
        stat=tuple(structs.replace(card, effects=effects) for card in content.cards.stat),
    )
    version = Version(LISTING.id, replace(edition, content=structs.replace(content, cards=cards)))
    return Bench(Study((version,), Setup(4), ("random",) * 4, 1, 1))


def main() -> None:
    players = {name: partial(play_bare, bench_with(effects)) for name, effects in DECKS.items()}
    contestants = {name: Contestant(play, play) for name, play in players.items()}
    for _ in range(ROUNDS // 5):
        for contestant in contestants.values():
            contestant.take_turn(0.5)
    for name, contestant in contestants.items():
        print(f"{name:20} {contestant.rate() / contestants['shipped'].rate():5.2f} times")


if __name__ == "__main__":
    main()
