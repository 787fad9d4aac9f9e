import gc
import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

gc.set_threshold(30_000)  # a worker keeps many games' caches, so each full collection is slow


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's folders."""
    folder = tmp_path / "home ü"
    monkeypatch.setenv("TABLETOP_HOME", str(folder))
    return folder
