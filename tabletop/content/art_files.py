"""Whether a designer's picture is safe and sound to draw."""

import base64
import functools
import io
import re
import unicodedata
import warnings
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree

from tabletop.content.faults import shortened
from tabletop.content.folders import ART_SUFFIXES, version_files
from tabletop.core.files import cause
from tabletop.core.wording import nearest

MAX_ART_BYTES = 20_000_000
MAX_ART_SIDE = 8000
MAX_SVG_SHAPES = 50_000  # with every <use> written out
MAX_SVG_DEPTH = 100

_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,(.*)", re.DOTALL | re.IGNORECASE)
_OUTSIDE_URL = re.compile(r"""url\(\s*+["']?+\s*+(?!#|data:)[^)]*\)?|@import""", re.IGNORECASE)


class _BadArtError(Exception):
    pass


def art_fault(path: Path | str) -> str | None:
    """Why this file must not be drawn, to follow its name in a sentence; None if it may be."""
    file = Path(path)
    if file.suffix.lower() not in ART_SUFFIXES:
        return "is not an SVG, PNG or JPEG; save it as one of those"
    try:
        if not file.is_file():
            return "is not a file"
        status = file.stat()
        if status.st_size > MAX_ART_BYTES:
            return f"is over the limit of {MAX_ART_BYTES:,} bytes; save it smaller"
        return _inspected(file, status.st_mtime_ns, status.st_size)
    except OSError as error:
        return f"cannot be read: {cause(error)}"


def find_art(folder: Path, name: str) -> tuple[str, str | None]:
    """The name as the folder spells it, and what is wrong with it, if anything."""
    name = name.strip().replace("\\", "/")
    outside = "is outside this game's folder; copy the picture in, and give its name alone"
    if re.match("/|~/|[A-Za-z]+:", name):
        return name, outside
    try:
        root = folder.resolve()
        if not (root / name).resolve().is_relative_to(root):
            return name, outside
        if not (root / name).is_file():
            pictures = [each for each in version_files(root) if each.lower().endswith(ART_SUFFIXES)]
            same = next((each for each in pictures if _spelling(each) == _spelling(name)), None)
            if same is None:
                by_name = (each for each in pictures if Path(each).stem == Path(name).stem)
                guess = next(by_name, None) or nearest(name, pictures)
                advice = f"did you mean {guess}?" if guess else "copy the picture into it"
                return name, f"is not in this game's folder; {advice}"
            return find_art(folder, same)
    except (OSError, ValueError, RuntimeError):
        return name, "is not a name that a file can have"
    return name, art_fault(root / name)


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFC", PurePosixPath(name).as_posix()).casefold()


@functools.lru_cache(maxsize=1024)
def _inspected(file: Path, *_stamp: int) -> str | None:
    try:
        if file.suffix.lower() == ".svg":
            _inspect_svg(file.read_bytes())
        else:
            _inspect_bitmap(file.read_bytes())
    except _BadArtError as error:
        return str(error)
    return None


def _inspect_bitmap(data: bytes) -> None:
    from PIL import Image  # most content has no art of its own, and starts sooner without this

    too_large = _BadArtError(f"is over the limit of {MAX_ART_SIDE:,} pixels a side; shrink it")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
                if max(image.size) > MAX_ART_SIDE:
                    raise too_large
                image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise _BadArtError("is damaged, or not really a PNG or JPEG; export it again") from None


def _inspect_svg(data: bytes) -> None:
    # Illustrator declares short entities for its namespaces. Any other kind can swell or reach out.
    declared = re.findall(rb"<!ENTITY([^>]*)", data.replace(b"\0", b""))
    swells = max(map(len, declared), default=0) * data.count(b"&") > MAX_ART_BYTES
    if swells or not all(re.fullmatch(rb'\s+\w+\s+"[^"&<%]{0,200}"\s*', each) for each in declared):
        raise _BadArtError("declares XML entities; export it as plain SVG")
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise _BadArtError(f"is a damaged SVG ({error}); export it again") from None
    if _local(root.tag) != "svg":
        raise _BadArtError("is not really an SVG; export it again")
    for element in root.iter():
        _inspect_links(element)
    _count_shapes(root)


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _link(element: ElementTree.Element) -> list[str]:
    return [value.strip() for key, value in element.items() if _local(key) == "href"]


def _inspect_links(element: ElementTree.Element) -> None:
    tag = _local(element.tag)
    styles = [*element.attrib.values(), "".join(element.itertext()) if tag == "style" else ""]
    outside = [found[0] for found in map(_OUTSIDE_URL.search, styles) if found]
    for link in _link(element):
        if embedded := _EMBEDDED.fullmatch(link):
            try:
                _inspect_bitmap(base64.b64decode(embedded[1]))
            except ValueError:
                raise _BadArtError("holds a damaged picture; export it again") from None
        # A renderer takes the link of an <image> for a file's name, whatever it starts with.
        elif tag != "a" and (tag == "image" or not re.fullmatch(r"#[^/\\]*", link)):
            outside.append(link)
    if outside:
        raise _BadArtError(
            f"links to {shortened(outside[0])}, outside itself; embed that, or remove the link"
        )


def _count_shapes(root: ElementTree.Element) -> None:
    by_link = {f"#{element.get('id')}": element for element in root.iter()}
    waiting = [(root, 0)]
    for _ in range(MAX_SVG_SHAPES):
        element, depth = waiting.pop()
        if depth > MAX_SVG_DEPTH:
            raise _BadArtError(f"is nested past the limit of {MAX_SVG_DEPTH} levels; simplify it")
        links = _link(element) if _local(element.tag) == "use" else []
        used = [by_link[link] for link in links if link in by_link]
        waiting += [(inner, depth + 1) for inner in (*element, *used)]
        if not waiting:
            return
        if len(waiting) > MAX_SVG_SHAPES:
            break
    raise _BadArtError(f"is over the limit of {MAX_SVG_SHAPES:,} shapes; save it as a PNG")
