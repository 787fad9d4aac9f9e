"""What game.yaml or a position says of its game, which is needed before any type is known."""

import re
from collections.abc import Mapping
from pathlib import Path

from tabletop.content.faults import ContentError, refusal, shortened
from tabletop.content.folders import content_file
from tabletop.content.nodes import Pairs, Scalar
from tabletop.content.scalars import unquoted
from tabletop.content.source import read_source
from tabletop.content.syntax import parse
from tabletop.core.listing import Listing
from tabletop.core.schema import FORMAT
from tabletop.core.wording import folded, listed, nearest

_TOP_LINE = re.compile(r"""(\w+): *["']?([\w .+-]*\w)""")


def game_of(file: Path) -> str | None:
    return _game_id(_top_values(file))


def game_named_in(folder: Path) -> str | None:
    try:
        return game_of(content_file(folder, "game"))
    except ContentError:
        return None


def listing_for(folder: Path, catalogue: Mapping[str, Listing]) -> Listing:
    header = _top_values(content_file(folder, "game"))
    named, choice = _game_id(header), listed(catalogue, "or")
    if named is None:
        source = read_source(content_file(folder, "game"))
        parse(source.with_tab_width(2))  # a slip in the syntax may be the real cause
        raise refusal(
            source.place(0, 0),
            f"the file must hold format, game and title; add game: with {choice}",
        )
    if named not in catalogue:
        _check_format(header)
        guess = nearest(named, catalogue)
        advice = f"did you mean {guess}?" if guess else f"choose {choice}"
        raise refusal(header["game"].place, f"{shortened(named)}: no such game; {advice}")
    return catalogue[named]


def check_header(folder: Path, listing: Listing) -> None:
    """Content of another game or of a later format would only give a flood of other faults."""
    header = _top_values(content_file(folder, "game"))
    _check_format(header)
    named, game_id = _game_id(header), listing.id
    if named and named != game_id and not listing.is_own:
        raise refusal(
            header["game"].place,
            f"this folder is for {shortened(named)}, not for {game_id}; "
            f"choose another folder, or write game: {game_id}",
        )


def _check_format(header: dict[str, Scalar]) -> None:
    version = re.fullmatch(
        r"\+?0*(\d+)(\.0*)?", header["format"].text if "format" in header else ""
    )
    if version and int(version[1][:9]) > FORMAT:
        raise refusal(
            header["format"].place,
            f"format {shortened(version[1])} is newer than this app, which reads format {FORMAT}; "
            "update Tabletop",
        )


def _game_id(header: dict[str, Scalar]) -> str | None:
    words = folded(unquoted(header["game"].text)).split() if "game" in header else []
    return "-".join(words) or None


def _top_values(file: Path) -> dict[str, Scalar]:
    source = read_source(file).with_tab_width(2)
    try:
        root, _, _ = parse(source)
    except ContentError:
        # A slip further down must not hide which game the file is for.
        return {
            folded(found[1]): Scalar(source.place(number, found.start(2)), found[2])
            for number, line in enumerate(source.lines)
            if (found := _TOP_LINE.match(line))
        }
    pairs = root.pairs if isinstance(root, Pairs) else []
    return {
        folded(key.text): value
        for key, value in reversed(pairs)
        if isinstance(key, Scalar) and isinstance(value, Scalar)
    }
