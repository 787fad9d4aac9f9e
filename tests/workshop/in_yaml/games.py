"""The starters, for tests of the workshop."""

import msgspec
import pytest

from tabletop import paths
from tabletop.content.loading import load_edition
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.folder.listing import listing_of
from tabletop.games.registry import STARTERS
from tabletop.language.positions import Position
from tabletop.workshop import library

every_starter = pytest.mark.parametrize("name", STARTERS)
GUARDS = {
    "game": """\
title: Guards
setup: {do: deal, amount: 2}
counters: {gold: {}}
turn:
  - name: Play
    pick: {card: my hand}
    effects:
      - {do: play, what: the card}
      - {do: add, stat: gold, when: the card is a guard}  # pay day
      - {do: add, stat: gold, per: Guards in my hand}
      - {do: add, stat: gold, when: the card is a Royal Guard or the card is red}
end: {when: my hand is empty, winner: highest gold}
""",
    "cards": """\
deck:
  - {name: Guard, count: 3, colour: red}  # the plain one
  - name: Royal Guard
    count: 3
    colour: blue
  - {name: Cook, count: 2}
""",
}


def edition_of(name):
    return load_edition(listing_of(paths.SHIPPED_CONTENT / name).load())


def version_of(name):
    game = edition_of(name).game
    return load_edition(game, library.make(game, "Mine").folder)


def own_game(**files):
    folder = paths.own_games() / "My game"
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(text, "utf-8")
    return load_edition(listing_of(folder).load())


def rules_of(name):
    edition = edition_of(name)
    return edition.game.rules(edition.content, Setup(edition.game.listing.usual_seats))


def arrange(rules, **written):
    return rules.arrange(msgspec.convert(written, Position), Rng.seeded(1))
