import pytest

from tests.content.stored import released, todays
from tests.sheets.support import CARDS


@pytest.fixture
def version(tmp_path):
    """SPYral with three kinds of card."""
    folder = todays("spyral", tmp_path / "version")
    (folder / "cards.yaml").write_text(CARDS, "utf-8")
    return folder


@pytest.fixture
def spyral(tmp_path):
    """The version that the saved sheets were made from."""
    return released("spyral", tmp_path / "spyral")


@pytest.fixture
def real_one(tmp_path):
    return todays("real-one", tmp_path / "real-one")
