from pathlib import Path

from tabletop.core.fonts import bundled_font


def test_each_font_is_credited_to_its_own_authors(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "packaging")
    import notices

    fonts = [("", str(bundled_font(face)), "DATA") for face in ("title", "text")]
    folder = notices.collect(fonts, [], tmp_path / "licences")
    title = (folder / "font-fredoka-one.txt").read_text("utf-8")
    assert title.startswith("Copyright (c) 2011 Milena B Brandao")
    assert "SIL OPEN FONT LICENSE" in title and "Press Start" not in title
    assert "Adobe" in (folder / "font-source-sans-pro.txt").read_text("utf-8")
