import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.helpers import run

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # or the collector keeps going through the search tables that a process holds on to


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Each test works in an empty folder, with its own records and no regional paper size."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FOLDKIT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each process would compile foldkit afresh


@pytest.fixture
def easy():
    """A round of three easy puzzles in easy.json, and the six moves that solve it."""
    run("generate --level easy --seed 1 -o easy.json")
    return run("solve easy.json --moves").stdout.splitlines()
