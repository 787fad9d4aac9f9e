"""Versions with a theme."""

import re

from tabletop.content.loading import load_edition
from tabletop.core.shapes import Group
from tabletop.workshop import library
from tests.support import shipped

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'


def folder_with(game, theme, title=None):
    folder = library.make(shipped(game).game, "Own").folder
    (folder / "theme.yaml").write_text(theme, "utf-8")
    (folder / "own.svg").write_text(SVG, "utf-8")
    if title:
        edit(folder / "game.yaml", r"(?m)^title: .*", f"title: {title}")
    return folder


def edit(file, pattern, new):
    text, count = re.subn(pattern, new, file.read_text("utf-8"), count=1)
    assert count
    file.write_text(text, "utf-8")


def themed(game, theme, title=None):
    return load_edition(shipped(game).game, folder_with(game, theme, title))


def leaves(shapes):
    for shape in shapes:
        yield from leaves(shape.shapes) if isinstance(shape, Group) else [shape]
