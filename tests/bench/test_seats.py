"""A short form of the benchmark. Its games are seeded, so each figure is always the same."""

from bench.races import seats
from bench.report import Run


async def test_no_seat_is_favoured(tmp_path):
    findings = await seats.measure(Run(tmp_path), games=400)
    assert [figure.met for figure in findings.figures] == [True] * 4
