"""What game.yaml or a position says of its game, which is needed before any type is known."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tabletop import paths
from tabletop.content.faults import ContentError, refusal, shortened
from tabletop.content.folders import content_file
from tabletop.content.nodes import Pairs, Scalar
from tabletop.content.scalars import unquoted
from tabletop.content.source import read_source
from tabletop.content.syntax import parse
from tabletop.core.listing import Catalogue, Listing, is_own_id
from tabletop.core.schema import FORMAT
from tabletop.core.wording import folded, listed, nearest

_TOP_LINE = re.compile(r"""(\w+): *["']?([\w .+-]*\w)""")
# No version of a game with rules in Python has any of these.
_KEYS_OF_A_WHOLE_GAME = {"seats", "turn", "phases"}


def game_of(file: Path) -> str | None:
    return _game_id(_top_values(file))


def game_named_in(folder: Path) -> str | None:
    """The game that it is a version of, wherever it lies."""
    try:
        return None if is_whole_game(folder) else game_of(content_file(folder, "game"))
    except ContentError:
        return None


def is_whole_game(folder: Path) -> bool:
    """Whether its rules are all in its YAML, whatever it gives as `game`."""
    try:
        keys = _top_keys(content_file(folder, "game"))
    except ContentError:
        return False
    return bool(keys & _KEYS_OF_A_WHOLE_GAME) or not keys & {"game", "format"}


def has_rules(folder: Path) -> bool:
    """Unlike `is_whole_game`, not for a version that has merely lost its first lines."""
    with suppress(ContentError):
        keys = _top_keys(content_file(folder, "game"))
        return bool(keys & {"turn", "phases"})
    return False


def own_game_in(folder: Path, catalogue: Catalogue) -> Listing | None:
    """None for a version. Where the app keeps a folder goes before what its files say."""
    shelf = Path(os.path.realpath(folder)).parent
    if shelf.parent == paths.user_content().resolve() and shelf.name in catalogue:
        return None
    is_own = shelf == paths.own_games().resolve() and game_named_in(folder) not in catalogue.front
    return catalogue.in_folder(folder) if is_own or is_whole_game(folder) else None


def game_in(folder: Path, catalogue: Catalogue) -> Listing:
    """The game in a folder, or the one that it is a version of."""
    if own := own_game_in(folder, catalogue):
        return own
    shelf = Path(os.path.realpath(folder)).parent.name
    if is_whole_game(folder) and shelf in catalogue:
        return catalogue[shelf]
    return listing_for(folder, catalogue)


def listing_for(folder: Path, catalogue: Mapping[str, Listing]) -> Listing:
    header = _top_values(content_file(folder, "game"))
    named, choice = _game_id(header), listed([it for it in catalogue if not is_own_id(it)], "or")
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
    if named and listing.is_folder and not listing.is_own and not is_whole_game(folder):
        raise refusal(
            header["game"].place,
            f"this version holds no rules, as it is for the {listing.title} of an earlier release; "
            "make a new version, and copy your changes into it",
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


def _top_keys(file: Path) -> set[str]:
    source = read_source(file).with_tab_width(2)
    try:
        root, _, _ = parse(source)
    except ContentError:
        return {folded(found[1]) for line in source.lines if (found := re.match(r"(\w+):", line))}
    pairs = root.pairs if isinstance(root, Pairs) else []
    return {folded(key.text) for key, _ in pairs if isinstance(key, Scalar)}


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
