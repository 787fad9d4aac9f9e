"""What calamine does not tell of a workbook: its formulas, and the merged cells of an .ods file."""

import io
import posixpath
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

Spot = tuple[int, int]  # a row and a column, from 0


class Formula(NamedTuple):
    typed: str
    has_result: bool


@dataclass
class Markup:
    formulas: dict[Spot, Formula] = field(default_factory=dict)
    merged: list[tuple[Spot, Spot]] = field(default_factory=list)  # first and last cells


def markup_of(data: bytes, titles: list[str]) -> dict[str, Markup]:
    """Empty for the binary formats, which only spreadsheet programs write."""
    found: dict[str, Markup] = defaultdict(Markup)
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as parts:
            if "content.xml" in parts.namelist():
                found.update(_of_ods(parts))
            elif "xl/workbook.xml" in parts.namelist():
                found.update(_of_xlsx(parts, titles))
    return found


def _of_xlsx(parts: zipfile.ZipFile, titles: list[str]) -> Iterator[tuple[str, Markup]]:
    names = {name.replace("\\", "/").lower(): name for name in parts.namelist()}
    book = ElementTree.fromstring(parts.read("xl/workbook.xml"))
    links = ElementTree.fromstring(parts.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    # A script that cannot calculate asks for this, and may write 0 for every result.
    is_unworked = book.find("{*}calcPr[@fullCalcOnLoad='1']") is not None
    for sheet in map(_attributes, book.iterfind("{*}sheets/{*}sheet")):
        if sheet["name"] in titles:
            target = targets[sheet["id"]]
            path = posixpath.join("" if target.startswith("xl/") else "xl", target).lstrip("/")
            rows = _elements(parts, names[path.lower()], "row")
            yield sheet["name"], Markup(dict(_xlsx_formulas(rows, is_unworked)))


def _xlsx_formulas(rows: Iterator[Element], is_unworked: bool) -> Iterator[tuple[Spot, Formula]]:
    row = 0
    for cells in rows:
        row, column = int(cells.get("r", row + 1)), 0
        for cell in cells:
            column = _column_number(cell.get("r", "")) or column + 1
            if (typed := cell.findtext("{*}f")) is not None:
                result = cell.findtext("{*}v")
                is_text = cell.get("t") == "inlineStr" or (cell.get("t") == "str" and result == "")
                has_result = is_text or bool(result and not (is_unworked and result == "0"))
                # The copies of a shared formula have no text of their own.
                yield (row - 1, column - 1), Formula(typed and f"={typed}", has_result)


def _column_number(address: str) -> int:
    letters = re.sub("[^A-Z]", "", address.upper())
    return sum((ord(it) - ord("@")) * 26**power for power, it in enumerate(reversed(letters)))


def _of_ods(parts: zipfile.ZipFile) -> Iterator[tuple[str, Markup]]:
    for table in _elements(parts, "content.xml", "table"):
        markup, row = Markup(), 0
        for cells in table.iterfind(".//{*}table-row"):
            column = 0
            for cell in cells:
                about = _attributes(cell)
                down, across = (
                    int(about.get(f"number-{it}-spanned", 1)) for it in ("rows", "columns")
                )
                if down * across > 1:
                    markup.merged.append(((row, column), (row + down - 1, column + across - 1)))
                if "formula" in about:
                    has_result = "value-type" in about or cell.find("{*}p") is not None
                    typed = "=" + about["formula"].partition("=")[2]
                    markup.formulas[row, column] = Formula(typed, has_result)
                column += int(about.get("number-columns-repeated", 1))
            row += int(_attributes(cells).get("number-rows-repeated", 1))
        yield _attributes(table).get("name", ""), markup


def _elements(parts: zipfile.ZipFile, name: str, tag: str) -> Iterator[Element]:
    with parts.open(name) as part:
        for _, element in ElementTree.iterparse(part):
            if element.tag.rpartition("}")[2] == tag:
                yield element
                element.clear()


def _attributes(element: Element) -> dict[str, str]:
    """Without their namespaces, which differ in a Strict workbook."""
    return {name.rpartition("}")[2]: value for name, value in element.attrib.items()}
