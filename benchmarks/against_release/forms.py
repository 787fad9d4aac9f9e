"""Every form of a game, as YAML that one checkout writes and both read."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import structs

from tabletop.content.loading import load_edition
from tabletop.content.rule_sets import every_table, under_rules
from tabletop.content.spelling import whole_file
from tabletop.content.variants import variant_folders
from tabletop.core.game import Edition
from tabletop.core.rules import Setup
from tabletop.core.schema import RULE_SETS
from tabletop.games.registry import CATALOGUE
from tabletop.workshop.cookbook import ideas_for, with_idea

GENERATED = 200  # versions of each game
_STRIDE = 7  # through the seat counts, so that a short run meets both few and many


class Seating(NamedTuple):
    """One version at one table. The games of a form take its seatings in turn."""

    game: str
    folder: str
    rule_set: str
    seats: int
    expansions: list[str]

    @property
    def setup(self) -> Setup:
        return Setup(self.seats, tuple(self.expansions))


@cache
def _loaded(game: str, folder: Path) -> Edition:
    edition = load_edition(CATALOGUE[game].load(), folder)
    return replace(edition, folder=edition.game.listing.content)  # so that no save holds a path


def edition_at(root: Path, seating: Seating) -> Edition:
    edition = _loaded(seating.game, root / seating.folder)
    return under_rules(edition, seating.rule_set, seating.setup)


def write_forms(root: Path, game_id: str, generated_count: int = GENERATED) -> dict[str, Any]:
    """Writes each version into a folder of `root`. Gives the seatings of each form, by name."""
    from tests.conformance.generator import generated  # it imports pytest, which is slow

    shipped = load_edition(game := CATALOGUE[game_id].load())
    tables = every_table(game)
    tables = sorted(tables, key=lambda it: tables.index(it) * _STRIDE % len(tables))
    forms: dict[str, list[Seating]] = {}

    def add(form: str, folder: str, rule_set: str, setup: Setup) -> None:
        seating = Seating(game_id, folder, rule_set, setup.seats, list(setup.expansions))
        if not game.refusal(edition_at(root, seating).content, setup):
            forms.setdefault(form, []).append(seating)

    for name, source in {"shipped": shipped.folder, **variant_folders(game_id)}.items():
        _write(root / name, dict(_copied(source, shipped.content)))
        for setup in tables:
            for rule_set in RULE_SETS:
                form = "-".join([rule_set, *setup.expansions]) if name == "shipped" else name
                add(form, name, rule_set, setup)
    ideas = {f"idea-{number}": idea for number, idea in enumerate(ideas_for(game_id), 1)}
    for name, idea in ideas.items():
        _write(root / name, _spelt(with_idea(shipped.content, idea)))
    for turn in range(len(tables)):
        for number, name in enumerate(ideas):
            add("ideas", name, shipped.rule_set, tables[(turn + number) % len(tables)])
    for seed in range(generated_count):
        edition, setup = generated(game_id, seed)
        _write(root / f"generated-{seed}", _spelt(edition.content))
        add("generated", f"generated-{seed}", shipped.rule_set, setup)
    return forms


def _copied(source: Path, content: Any) -> Iterator[tuple[str, str]]:
    for name in content.__struct_fields__:
        yield name, (source / f"{name}.yaml").read_text(encoding="utf-8")


def _spelt(content: Any) -> dict[str, str]:
    return {name: whole_file(section) for name, section in structs.asdict(content).items()}


def _write(folder: Path, files: dict[str, str]) -> None:
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
