"""Pages to a PDF. Each distinct picture is stored once, however often it is printed."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from fpdf import FPDF, ViewerPreferences
from fpdf.drawing import BlendGroup, GradientPaint, GraphicsContext, GraphicsStyle, PaintedPath
from fpdf.drawing_primitives import Transform
from fpdf.enums import Duplex, PDFResourceType
from fpdf.line_break import Fragment
from fpdf.pattern import shape_linear_gradient, shape_radial_gradient
from fpdf.syntax import Name, PDFArray, PDFContentStream

from tabletop import __version__
from tabletop.core.colour import Colour, channels, faded
from tabletop.core.fonts import is_coloured
from tabletop.core.geometry import Box
from tabletop.core.shapes import Face, Image, Picture, Text
from tabletop.printing.bitmaps import bitmap_of
from tabletop.printing.marks import Mark, Ramp, marks_of
from tabletop.printing.page import Page, Stamp
from tabletop.printing.shaping import measure
from tabletop.render import emoji
from tabletop.render.flatten import Placed, SvgLayer, flatten
from tabletop.render.fonts import Run, printable, run_width, runs
from tabletop.render.typeset import Line, typeset

_PIXELS_PER_MM = 16  # about 400 dpi, for designers' own art
_FIRST_FORM = 1_000_000  # forms share their numbers with images, which count from 1
_CAPS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def pdf_of(
    pages: Sequence[Page], title: str, author: str, progress: Callable[[int], None] | None = None
) -> bytes:
    """`progress` is told how many pages are done."""
    document = _Document(format=(pages[0].sheet.w, pages[0].sheet.h))
    document.set_title(printable(title))
    document.set_author(printable(author))
    document.set_creator(f"Tabletop {__version__}")
    two_sided = any(page.kind == "backs" for page in pages)
    document.viewer_preferences = ViewerPreferences(
        print_scaling="None", duplex=Duplex.DUPLEX_FLIP_LONG_EDGE if two_sided else Duplex.SIMPLEX
    )
    sections: set[str] = set()
    for done, page in enumerate(pages, 1):
        document.add_page()
        if page.kind not in (*sections, "backs", "blank"):
            sections.add(page.kind)
            document.start_section(page.kind.title())
        for stamp in page.stamps:
            document.stamp(stamp)
        if progress:
            progress(done)
    return bytes(document.output())


class _Document(FPDF):
    """fpdf2 has no public way to reuse a drawing, so this reaches into its resource catalogue."""

    def __init__(self, format: tuple[float, float]) -> None:
        super().__init__(unit="mm", format=format)
        self.set_auto_page_break(False)
        self.set_text_shaping(True)
        self.alias_nb_pages("")  # or "{nb}" in a name would become the number of pages
        self.c_margin = 0
        self._forms: dict[Picture, int] = {}
        self._families: dict[Path, str] = {}

    def stamp(self, stamp: Stamp) -> None:
        if stamp.picture not in self._forms:
            self._forms[stamp.picture] = self._form(stamp.picture)
        index, box, k = self._forms[stamp.picture], stamp.box, self.k
        self._resource_catalog.add(PDFResourceType.X_OBJECT, index, self.page)
        clip = f"{_numbers(*self._point(box.x, box.bottom), box.w * k, box.h * k)} re W n"
        shift = _numbers((box.x - stamp.source.x) * k, (stamp.source.y - box.y) * k)
        self._out(f"q {clip} 1 0 0 1 {shift} cm /I{index} Do Q")

    def _form(self, picture: Picture) -> int:
        """Draws at the top left of the page, then lifts that drawing off into an object."""
        contents = self.pages[self.page].contents
        assert isinstance(contents, bytearray)
        start = len(contents)
        self._draw(picture)
        form = PDFContentStream(contents[start:], compress=True)
        uses = BlendGroup(GraphicsContext(), GraphicsStyle())
        uses.resources = self._resource_catalog.scan_stream(contents[start:].decode("latin-1"))
        del contents[start:]
        corners = (*self._point(0, picture.h), *self._point(picture.w, 0))
        vars(form).update(
            type=Name("XObject"), subtype=Name("Form"), b_box=PDFArray(corners), _blend_group=uses
        )
        index = _FIRST_FORM + len(self._forms)
        self._resource_catalog.form_xobjects.append((index, form))
        return index

    def _draw(self, picture: Picture) -> None:
        for layer in flatten(picture):
            if isinstance(layer, SvgLayer):
                for mark in marks_of(layer):
                    self._mark(mark)
            else:
                self._placed(layer)

    def _point(self, x: float, y: float) -> tuple[float, float]:
        return round(x * self.k, 3), round((self.h - y) * self.k, 3)

    def _mark(self, mark: Mark) -> None:
        k, h = self.k, self.h
        curve = " ".join(
            "".join(f"{x * k:.2f} {(h - y) * k:.2f} " for x, y in points) + _OPERATORS[verb]
            for verb, points in mark.segments
        )
        rule = "*" if mark.even_odd else ""
        if isinstance(mark.fill, Ramp):
            self._out(f"q {curve} W{rule} n")
            self._shade(mark.fill, mark.bounds.scaled(1.5))
            self._out("Q")
        elif mark.fill:
            self._out(f"q {self._paint(mark.fill)} {curve} f{rule} Q")
        if mark.stroke and mark.width > 0:
            dash = _numbers(*(part * k for part in mark.dash))
            pen = f"{_CAPS.index(mark.cap)} J {_JOINS.index(mark.join)} j 4 M [{dash}] 0 d"
            self._out(f"q {self._paint(mark.stroke)} {mark.width * k:.3f} w {pen} {curve} S Q")

    def _paint(self, colour: Colour) -> str:
        *rgb, alpha = (part / 255 for part in channels(colour))
        both = f"{_numbers(*rgb)} rg {_numbers(*rgb)} RG"
        if alpha == 1:
            return both
        style = GraphicsStyle()
        style.fill_opacity = style.stroke_opacity = round(alpha, 3)
        self._set_min_pdf_version("1.4")
        return f"{both} /{self._resource_catalog.register_graphics_style(style)} gs"

    def _shade(self, ramp: Ramp, box: Box) -> None:
        shape = shape_radial_gradient if len(ramp.place) == 3 else shape_linear_gradient
        gradient = shape(*ramp.place, ramp.stops)  # type: ignore[arg-type,call-arg]
        area = PaintedPath().rectangle(*box)
        area.style.stroke_color = None
        area.style.fill_color = GradientPaint(
            gradient, gradient_transform=Transform(*ramp.transform)
        )
        with self.drawing_context() as context:
            context.add_item(area)

    def _placed(self, placed: Placed) -> None:
        """What follows is drawn from the origin, and lands scaled, turned and centred."""
        shape, angle = placed.shape, math.radians(placed.angle)
        w, h = shape.box.w * placed.scale, shape.box.h * placed.scale
        (x, y), (to_x, to_y) = self._point(w / 2, h / 2), self._point(*placed.centre)
        cos, sin = math.cos(angle), math.sin(angle)
        turn = f"{cos:.6f} {-sin:.6f} {sin:.6f} {cos:.6f}"
        self._out(f"q {turn} {_numbers(to_x - cos * x - sin * y, to_y + sin * x - cos * y)} cm")
        if isinstance(shape, Text):
            self._text(shape, placed)
        else:
            self._art(shape, Box(0, 0, w, h), placed.opacity)
        self._out("Q")

    def _art(self, art: Image, box: Box, opacity: float) -> None:
        bitmap = bitmap_of(art, box.w, box.h, _PIXELS_PER_MM)
        if bitmap:
            self._out(self._paint(faded("#000000", opacity)))
            self.image(bitmap, *box.fit(*bitmap.size))

    def _text(self, text: Text, placed: Placed) -> None:
        block = typeset(text, placed.scale, measure)
        edge = f"1 Tr 1 j {block.size * self.k * 2 / 11:.3f} w"
        for colour, mode in ((text.outline, edge), (text.colour, "")):
            if colour:
                seen = faded(colour, channels(colour)[3] / 255 * placed.opacity)
                self._out(f"q {self._paint(seen)} {mode}")
                for line in block.lines:
                    self._line(line, block.face, block.size, is_outline=bool(mode))
                self._out("Q")

    def _line(self, line: Line, face: Face, size: float, is_outline: bool) -> None:
        x = line.x
        for run in runs(line.text, face):
            if not is_coloured(run.font):
                self._run(run, x, line.baseline, size)
            elif not is_outline:
                bitmap, top = emoji.emoji_bitmap(run), line.baseline - emoji.ASCENT * size
                scale = size / emoji.EM
                self.image(bitmap, x, top, bitmap.width * scale, bitmap.height * scale)
            x += run_width(run) * size

    def _run(self, run: Run, x: float, baseline: float, size: float) -> None:
        if run.font not in self._families:
            self._families[run.font] = f"font{len(self._families)}"
            self.add_font(self._families[run.font], fname=run.font)
        self.set_font(self._families[run.font], size=size * self.k)
        self.current_font_is_set_on_page = False  # each `Q` takes the font away again
        self.set_text_shaping(True, direction="rtl" if run.right_to_left else "ltr")
        self.x, self.y = x, baseline - 0.8 * size
        self.cell(text=run.text)

    def _preload_bidirectional_text(
        self, text: str, markdown: bool, _initial_emphasis: Any = None
    ) -> Sequence[Fragment]:
        """A run is shaped whole. fpdf2 would order it anew, and part it at each joiner."""
        assert self.text_shaping
        direction = self.text_shaping["direction"]
        self.text_shaping["paragraph_direction"] = direction
        self.text_shaping["fragment_direction"] = direction
        return [Fragment(text, self._get_current_graphics_state(), self.k)]


def _numbers(*values: float) -> str:
    return " ".join(f"{value:.3f}" for value in values)
