"""Writes docs/rules/ from each game's rules page: `python -m tests.printing.rules_docs`."""

import re
import shutil
from pathlib import Path

from tabletop.content.loading import load_edition
from tabletop.core.rulebook import Figure, Heading, credits_of, read_rules, spaces_section
from tabletop.games.registry import CATALOGUE, FRONT, STARTERS
from tabletop.printing.bitmaps import painted

FOLDER = Path(__file__).parents[2] / "docs" / "rules"
PIXELS_PER_MM = 6


def all_expansions(edition):
    return [expansion.id for expansion in edition.game.expansions]


def markdown_of(edition):
    game = edition.game.listing.id
    blocks, source = read_rules(edition, all_expansions(edition)), "rules.md"
    if edition.game.chapters(edition.content):
        spaces = spaces_section(edition.kit(()))[0]
        blocks, source = blocks + [it for it in spaces if not isinstance(it, Figure)], "game.yaml"
    parts = [
        f"<!-- Made from content/{game}/{source} by `python -m tests.printing.rules_docs`. -->",
        f"# {edition.title}",
        credits_of(edition),
        "These are the game's rules in our own words, with the shipped values.",
        *(_markdown(block, game) for block in blocks),
    ]
    return re.sub(r"(?m)^(- .*)\n\n(?=- )", r"\1\n", "\n\n".join(parts)) + "\n"


def _markdown(block, game):
    if isinstance(block, Heading):
        return f"## {block.text}" + (f" (`--with {block.expansion}`)" if block.expansion else "")
    if isinstance(block, Figure):
        return f"![{block.caption}]({game}/{block.name}.png)\n\n*{block.caption}*"
    words = "".join(
        re.sub(r"(.*\S)", r"**\1**", text) if bold else text for text, bold in block.spans
    )
    if block.is_note:
        return f"*{words}*"
    return "- " * block.bullet + "◇ " * block.ruling + words


def write(edition):
    game = edition.game.listing.id
    shutil.rmtree(FOLDER / game, ignore_errors=True)
    (FOLDER / f"{game}.md").write_text(markdown_of(edition), "utf-8", newline="\n")
    figures = edition.kit(all_expansions(edition)).figures
    for block in read_rules(edition, all_expansions(edition)):
        if isinstance(block, Figure):
            (FOLDER / game).mkdir(exist_ok=True)
            art = figures[block.name]
            bitmap = painted(art, round(art.w * PIXELS_PER_MM), round(art.h * PIXELS_PER_MM))
            bitmap.quantize(256).save(FOLDER / game / f"{block.name}.png", optimize=True)


if __name__ == "__main__":
    for game in (*FRONT, *STARTERS):
        write(load_edition(CATALOGUE[game].load()))
