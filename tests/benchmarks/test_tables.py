"""The benchmark's verdicts and its tables, from made-up measures. Nothing here is timed."""

from collections import defaultdict

import pytest

from tests.benchmarks import cases, tables
from tests.benchmarks.measuring import Measure
from tests.benchmarks.run import MANUAL


def measures(changes=()):
    """Every job takes a tenth of B, and as long as S, unless it is changed."""
    measured = defaultdict(lambda: Measure(seconds=0.2, megabytes=30, output_bytes=1000))
    measured[cases.B] = Measure(2, 30, None)
    measured.update(changes)
    return measured


@pytest.mark.parametrize(
    ("census", "is_missed"),
    [(Measure(0.5, 40, None), False), (Measure(0.6, 40, None), True), (Measure(0.5, 41, None), True)],
)
def test_a_target_is_missed_by_time_or_by_memory(census, is_missed):
    table = tables.targets_table(cases.TARGETS, measures({cases.foldkit("census"): census}))
    assert table.missed == (["`census`, the whole game"] if is_missed else [])


def test_a_comparison_is_missed_by_time_or_by_size():
    ours = measures({cases.VERIFY_GALLERY: Measure(0.15, 30, None), cases.KIT: Measure(0.2, 30, 1300)})
    table = tables.comparison_table(cases.COMPARISONS, ours, measures(), "1.2.0")
    assert table.missed == ["`verify` a batch of 27,762, in time beside 1.2.0", "`kit`, in size beside 1.2.0"]


@pytest.mark.parametrize("name", ["baselines", "targets", "growth", "beside", "large"])
def test_a_table_replaces_just_its_own_place_in_the_manual(name):
    manual = MANUAL.read_text(encoding="utf-8")
    once = tables.with_table(manual, tables.Table(name, ["| first |"], []))
    twice = tables.with_table(once, tables.Table(name, ["| second |"], []))
    assert "| first |" in once
    assert twice == once.replace("| first |", "| second |")
    assert twice.count("<!-- end -->") == manual.count("<!-- end -->")
