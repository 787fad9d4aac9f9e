import os
import stat
import sys
import zipfile
from types import SimpleNamespace

import pytest

from tabletop import paths
from tabletop.content.folders import MAX_DEPTH
from tabletop.content.loading import load_edition
from tabletop.core.errors import TabletopError
from tabletop.workshop import library, zips
from tabletop.workshop.sharing import export, import_version
from tabletop.workshop.watching import FolderWatcher, ShelfWatcher
from tests.content.toy import FILES, TOY, write

CATALOGUE = {"toy": TOY.listing}


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "SHIPPED_CONTENT", tmp_path / "shipped")
    folder = write(tmp_path / "shipped" / "toy", tutorials="tutorials: []")
    write(folder / "variants" / "short")
    (folder / "cookbook.yaml").write_text("")
    (folder / "rules.md").write_text("Rules")
    return folder


def names():
    return [version.name for version in library.versions("toy")]


def files_in(folder):
    return sorted(f.relative_to(folder).as_posix() for f in folder.rglob("*") if f.is_file())


def test_a_new_version_is_the_original_with_its_schemas():
    version = library.make(TOY, "  Füchse  狐 ")
    assert names() == ["Füchse 狐"]
    assert files_in(version.folder) == sorted(
        [f"{file}.yaml" for file in FILES]
        + [f"schemas/{file}.schema.json" for file in (*FILES, "theme")]
    )
    assert load_edition(TOY, version.folder).content == load_edition(TOY).content


def test_a_duplicate_is_a_whole_copy():
    source = library.make(TOY, "Mine").folder
    for name in ("rules.md", "puzzles.yaml", "variants/idea.txt", "cards.xlsx", "art/fox.xcf"):
        (source / name).parent.mkdir(exist_ok=True)
        (source / name).write_text(name)
    copy = library.make(TOY, "Copy", source).folder
    assert files_in(copy) == files_in(source)
    assert all((copy / it).read_bytes() == (source / it).read_bytes() for it in files_in(source))


def test_a_version_with_too_many_files_is_not_copied_in_part(monkeypatch):
    source = library.make(TOY, "Mine").folder
    monkeypatch.setattr(library, "MAX_FILES", 3)
    with pytest.raises(TabletopError, match="Mine has reached the limit of 3 files"):
        library.make(TOY, "Copy", source)
    assert names() == ["Mine"]


def test_a_copy_of_the_shipped_folder_leaves_its_rules_behind(shipped):
    assert files_in(library.make(TOY, "A", shipped).folder) == files_in(
        library.make(TOY, "B").folder
    )


@pytest.mark.parametrize(
    "name", ["", " \u200b", "a/b", "..", "a.", "what?", "NUL", "x" * 41, "MINE", "original"]
)
def test_a_name_that_a_folder_cannot_have_is_refused(name):
    library.make(TOY, "Mine")
    with pytest.raises(TabletopError):
        library.make(TOY, name)
    assert names() == ["Mine"]


def test_renaming_keeps_the_files_and_never_overwrites():
    first, _ = library.make(TOY, "One"), library.make(TOY, "Two")
    with pytest.raises(TabletopError, match="already a version called two"):
        library.rename("toy", first, "two")
    renamed = library.rename("toy", first, "Three")
    assert names() == ["Three", "Two"]
    assert load_edition(TOY, renamed.folder)


def test_a_name_may_change_only_its_capitals(tmp_path):
    (tmp_path / "probe").mkdir()
    (tmp_path / "probe").rename(tmp_path / "PROBE")
    if "PROBE" not in [each.name for each in tmp_path.iterdir()]:
        pytest.skip("this system ignores such a renaming, as Wine 8 does")
    renamed = library.rename("toy", library.make(TOY, "One"), "ONE")
    assert names() == ["ONE"]
    assert load_edition(TOY, renamed.folder)


def test_a_deleted_version_comes_back_even_when_its_name_is_taken():
    for note in ("older", "newer"):
        version = library.make(TOY, "Mine")
        (version.folder / "note.docx").write_text(note)
        library.delete("toy", version)
    assert names() == []
    restored = [library.restore("toy", each) for each in library.deleted("toy")]
    assert [(each.folder / "note.docx").read_text() for each in restored] == ["newer", "older"]
    assert (names(), library.deleted("toy")) == (["Mine", "Mine 2"], [])


def test_broken_and_loose_folders_are_listed():
    (library.make(TOY, "Headless").folder / "game.yaml").unlink()
    write(paths.user_content() / "Loose", game=FILES["game"] + "oops: [")
    write(paths.user_content() / "Other", game="game: spyral")
    assert names() == ["Headless", "Loose"]


def test_a_home_that_cannot_be_written_is_reported(home):
    home.write_text("a file is in the way")
    with pytest.raises(TabletopError, match="cannot be written"):
        library.make(TOY, "Mine")


def test_an_export_imports_as_the_same_version():
    version = library.make(TOY, "Füchse")
    (version.folder / "art").mkdir()
    (version.folder / "art" / "狐.svg").write_text("<svg/>")
    first, second = export(TOY, version), export(TOY, version)
    assert (first.name, second.name) == ("Toy - Füchse.zip", "Toy - Füchse (2).zip")
    listing, twin, _ = import_version(first, CATALOGUE)
    assert (listing.id, twin.name) == ("toy", "Füchse 2")
    assert library.read_files(twin.folder) == library.read_files(version.folder)
    assert "art/狐.svg" in files_in(twin.folder)


@pytest.mark.parametrize("dropped", ["", "Gift", "Gift/cards.yaml"])
def test_a_dropped_folder_is_copied_with_its_faults_but_no_programs(tmp_path, dropped):
    folder = write(tmp_path / "mail" / "Gift", cards="deck: [")
    (folder / "setup.exe").write_text("")
    _, version, _ = import_version(tmp_path / "mail" / dropped, CATALOGUE)
    assert (version.folder / "cards.yaml").read_text() == "deck: ["
    assert "setup.exe" not in files_in(version.folder)
    assert import_version(version.folder, CATALOGUE)[1] == version
    assert names() == ["Gift"]


def zipped(path, extra=(), root="", game=FILES["game"]):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in (FILES | {"game": game}).items():
            archive.writestr(f"{root}{name}.yaml", text)
        for name, text in extra:
            archive.writestr(name, text)
    return path


@pytest.mark.parametrize(("root", "name"), [("", "gift"), ("a/Fox?/", "Fox"), ("Fox\\", "Fox")])
def test_a_zip_from_any_packer(tmp_path, root, name):
    path = zipped(tmp_path / "gift.zip", [("__MACOSX/game.yaml", "")], root)
    _, version, _ = import_version(path, CATALOGUE)
    assert version.name == name
    assert load_edition(TOY, version.folder)


def link_entry():
    entry = zipfile.ZipInfo("link.png")
    entry.external_attr = stat.S_IFLNK << 16
    return entry


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        *(
            ({"extra": [(name, "")]}, "leads out of its folder")
            for name in ("../a.yaml", "a/../../a.yaml", "..\\a.yaml", "C:a.yaml", link_entry())
        ),
        ({"extra": [("big.txt", " " * 200_000)]}, "over the limit of 100,000 bytes"),
        ({"extra": [(f"{n}.txt", "") for n in range(50)]}, "over the limit of 50 files"),
        ({"root": "a/", "extra": [("b/game.yaml", "")]}, "holds 2 versions"),
        ({"extra": [("a/" * 1200 + "a.txt", "")]}, "past the limit of 20 levels"),
        ({"extra": [("a/" * 21 + "a.txt", "")]}, "past the limit of 20 levels"),
        ({"root": "not-"}, "holds no game.yaml"),
        ({"game": "game: chess"}, "gift.zip: game.yaml, line 1: chess: no such game"),
        ({"extra": [("a.txt", ""), ("a.txt/b.txt", "")]}, "cannot be written"),
    ],
)
def test_a_bad_zip_leaves_nothing_behind(tmp_path, home, monkeypatch, options, refusal):
    monkeypatch.setattr(zips, "MAX_VERSION_BYTES", 100_000)
    monkeypatch.setattr(zips, "MAX_FILES", 50)
    with pytest.raises(TabletopError, match=refusal):
        import_version(zipped(tmp_path / "gift.zip", **options), CATALOGUE)
    assert files_in(home) == []


def test_a_cut_off_zip_is_reported(tmp_path):
    path = zipped(tmp_path / "gift.zip")
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(TabletopError, match="is damaged"):
        import_version(path, CATALOGUE)


SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z"/></svg>'


def with_art(name):
    return {"cards.yaml": f"{FILES['cards']}    art: '{name}'\n", name: SQUARE}


def packed(path, files, root="v/", encoding=None):
    """With an encoding, names are written as Windows writes them: in it, and unmarked."""
    files = {f"{name}.yaml": text for name, text in FILES.items()} | files
    names = {name: (root + name).encode(encoding) for name in files} if encoding else {}
    masks = {name: f"{number:Q>{len(raw)}}" for number, (name, raw) in enumerate(names.items())}
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            archive.writestr(masks.get(name, root + name), text)
    for name, raw in names.items():
        path.write_bytes(path.read_bytes().replace(masks[name].encode(), raw))
    return path


def test_names_that_windows_cannot_hold_are_changed_and_art_follows(tmp_path):
    notes = dict.fromkeys(("CON.txt", "notes 3:4.txt", "Notes 3_4.txt"), "")
    path = packed(tmp_path / "gift.zip", notes | with_art("aux/a?*.svg"))
    _, version, said = import_version(path, CATALOGUE)
    kept = [name for name in files_in(version.folder) if name.endswith((".txt", ".svg"))]
    assert kept == ["CON_.txt", "Notes 3_4.txt", "aux_/a__.svg", "notes 3_4 2.txt"]
    assert said[0] == "CON.txt is now CON_.txt, so that Windows can hold it."
    assert len(said) == 3
    assert load_edition(TOY, version.folder).content.cards.deck[1].art == "aux_/a__.svg"


@pytest.mark.parametrize(
    ("encoding", "word"),
    [("cp866", "мина"), ("cp852", "pułapka"), ("cp932", "表ソ"), ("cp850", "Føl"), ("utf-8", "狐")],
)
@pytest.mark.parametrize("separator", ["/", "\\"])
def test_a_zip_with_names_in_a_windows_code_page(tmp_path, monkeypatch, encoding, word, separator):
    path = packed(tmp_path / "gift.zip", with_art(f"art/{word}.svg"), f"{word}/", encoding)
    # zipfile rewrites the system's separator in each name.
    monkeypatch.setattr(zipfile, "os", SimpleNamespace(**vars(os) | {"sep": separator}))
    _, version, said = import_version(path, CATALOGUE)
    assert (version.name, said) == (word, [])
    assert f"art/{word}.svg" in files_in(version.folder)


def test_yaml_in_utf16_reveals_the_code_page_of_a_zip_too(tmp_path):
    files = with_art("мина.svg")
    files["cards.yaml"] = files["cards.yaml"].encode("utf-16")
    imported = import_version(packed(tmp_path / "gift.zip", files, "vvvv/", "cp866"), CATALOGUE)
    assert imported.notes == [] and "мина.svg" in files_in(imported.version.folder)


def test_a_code_page_that_nothing_reveals_is_named_as_the_cause(tmp_path):
    path = packed(tmp_path / "gift.zip", {"мина.txt": ""}, "vvvv/", "cp866")
    (note,) = import_version(path, CATALOGUE).notes
    assert "does not say which alphabet" in note


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot hold these names")
def test_whatever_export_writes_import_takes(monkeypatch):
    deepest = "a/" * MAX_DEPTH + "a.txt"
    names = ["notes 3:4.txt", "a\\..\\up.txt", "C:a.txt", deepest]
    folder = write(paths.user_content() / "toy" / "C: draft?")
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    files = library.read_files(folder)
    monkeypatch.setattr(zips, "MAX_FILES", len(files))
    monkeypatch.setattr(zips, "MAX_VERSION_BYTES", sum(map(len, files.values())) + 5000)
    _, twin, _ = import_version(export(TOY, *library.versions("toy")), CATALOGUE)
    assert sorted(library.read_files(twin.folder).values()) == sorted(files.values())


def test_export_refuses_what_import_would():
    version = library.make(TOY, "Mine")
    (version.folder / "game.yaml").write_text("title: Mine")
    with pytest.raises(TabletopError, match=r"Mine: game\.yaml, line 1"):
        export(TOY, version)


class Watch:
    """A watcher that is asked sixty times in each second of a pretended clock."""

    def __init__(self, *what, kind=FolderWatcher):
        self.now = 0
        self.watcher = kind(*what, lambda: self.now)

    def changes_in(self, seconds):
        changes = 0
        for _ in range(round(seconds * 60)):
            self.now += 1 / 60
            changes += self.watcher.changed()
        return changes


def test_a_save_is_noticed_once_and_within_a_second(shipped):
    watch = Watch(shipped)
    (shipped / ".cards.yaml.swp").write_text("an editor's own")
    assert watch.changes_in(2) == 0
    (shipped / "fox.svg").write_text("<svg/>")
    assert (watch.changes_in(0.6), watch.changes_in(2)) == (1, 0)


def test_a_save_by_rename_is_one_change(shipped):
    watch = Watch(shipped)
    (shipped / "cards.yaml").rename(shipped / "cards.yaml~")
    assert watch.changes_in(0.5) == 0
    (shipped / "new.tmp").write_text(FILES["cards"].replace("3", "4"))
    (shipped / "new.tmp").rename(shipped / "cards.yaml")
    assert watch.changes_in(1) == 1


def test_a_half_written_file_is_waited_for(shipped):
    watch = Watch(shipped)
    for length in (0, 0, 10, 20, 30):
        (shipped / "cards.yaml").write_text(FILES["cards"][:length])
        assert watch.changes_in(0.2) == 0
    (shipped / "cards.yaml").write_text(FILES["cards"] + "\n")
    assert watch.changes_in(1) == 1


def test_the_shelf_is_watched_without_looking_into_its_versions():
    first = library.make(TOY, "One")
    (arriving := first.folder.with_name("Arriving")).mkdir()
    os.utime(arriving, (0, 0))
    os.utime(arriving.parent, (0, 0))
    watch = Watch("toy", library.versions("toy"), kind=ShelfWatcher)
    (first.folder / "note.txt").write_text("")
    assert watch.changes_in(1) == 0
    write(arriving)
    assert watch.changes_in(1) == 1
    library.delete("toy", first)
    assert watch.changes_in(1) == 1


def test_a_folder_that_goes_is_a_change(shipped):
    watch = Watch(shipped)
    shipped.rename(shipped.with_name("elsewhere"))
    assert watch.changes_in(1) == 1
