"""A run's progress and its figures: on the screen, as plots and as JSON."""

import asyncio
import contextlib
import math
import os
import platform
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import psutil
from matplotlib.figure import Figure as Canvas
from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn
from rich.table import Table


class Target(msgspec.Struct, frozen=True):
    least: float | None = None
    most: float | None = None

    def met_by(self, value: float) -> bool:
        return (self.least is None or value >= self.least) and (
            self.most is None or value <= self.most
        )

    def __str__(self) -> str:
        bounds = ("at least", self.least), ("at most", self.most)
        return ", ".join(f"{word} {_number(bound)}" for word, bound in bounds if bound is not None)


class Figure(msgspec.Struct):
    name: str
    value: float
    unit: str = ""
    target: Target | None = None
    met: bool | None = None

    def __post_init__(self) -> None:
        self.met = self.target.met_by(self.value) if self.target else None


class Plot(msgspec.Struct):
    """Bars: for each series, its value in each group."""

    unit: str
    series: dict[str, dict[str, float]] = {}
    line: float | None = None

    def add(self, series: str, group: str, value: float) -> None:
        self.series.setdefault(series, {})[group] = value if math.isfinite(value) else math.nan


class Findings(msgspec.Struct):
    title: str
    figures: list[Figure] = []
    plots: list[Plot] = []
    notes: list[str] = []

    def add(self, name: str, value: float, unit: str = "", target: Target | None = None) -> None:
        self.figures.append(Figure(name, value, unit, target))

    @property
    def met(self) -> bool:
        return all(figure.met is not False for figure in self.figures)


def percentile(values: Sequence[float], rank: float) -> float:
    """By nearest rank. With no values it is not a number, which meets no target."""
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1] if values else math.nan


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else math.nan


@dataclass
class Run:
    folder: Path
    quick: bool = False
    seed: int = 0
    console: Console = field(default_factory=Console)
    move_cost: float | None = None  # ms on Telegram, once measured

    def __post_init__(self) -> None:
        if not self.folder.exists():
            self.folder.mkdir(parents=True)
            (self.folder / ".gitignore").write_text("*\n")

    def log(self, name: str) -> Path:
        """An empty file for the output of a measure's processes."""
        path = self.folder / f"{name}.log"
        path.write_text("")
        return path

    @contextlib.contextmanager
    def progress(self, what: str, total: float) -> Iterator[Callable[[float], None]]:
        columns = *Progress.get_default_columns(), TimeElapsedColumn()
        with Progress(*columns, console=self.console, refresh_per_second=2) as bar:
            task = bar.add_task(what, total=total)
            yield lambda done: bar.advance(task, done)

    async def watch(self, what: str, seconds: int) -> None:
        with self.progress(what, seconds) as advance:
            for _ in range(seconds):
                await asyncio.sleep(1)
                advance(1)

    def publish(self, name: str, findings: Findings) -> None:
        self.console.print(_table(findings))
        for note in findings.notes:
            self.console.print(note, markup=False, highlight=False)
        if findings.plots:
            _draw(findings).savefig(self.folder / f"{name}.png", dpi=120)
        about = {"quick": self.quick, "seed": self.seed, "machine": _machine()}
        text = msgspec.json.encode(about | msgspec.structs.asdict(findings))
        (self.folder / f"{name}.json").write_bytes(msgspec.json.format(text))


def _machine() -> dict[str, object]:
    return {
        "date": time.strftime("%Y-%m-%d"),
        "system": platform.platform(),
        "python": platform.python_version(),
        "cores": os.cpu_count(),
        "memory_gb": round(psutil.virtual_memory().total / 2**30, 1),
    }


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def _table(findings: Findings) -> Table:
    table = Table("Figure", "Value", "Target", "", title=findings.title, title_justify="left")
    verdicts = {None: "", True: "[green]met", False: "[bold red]MISSED"}
    for figure in findings.figures:
        value = f"{_number(figure.value)} {figure.unit}"
        table.add_row(figure.name, value, str(figure.target or ""), verdicts[figure.met])
    return table


def _draw(findings: Findings) -> Canvas:
    canvas = Canvas(figsize=(1 + 6 * len(findings.plots), 4.5), layout="constrained")
    canvas.suptitle(findings.title)
    for index, plot in enumerate(findings.plots, 1):
        axes = canvas.add_subplot(1, len(findings.plots), index)
        groups = list(dict.fromkeys(group for bars in plot.series.values() for group in bars))
        width = 0.8 / len(plot.series)
        for offset, (name, bars) in enumerate(plot.series.items()):
            places = [groups.index(group) - 0.4 + (offset + 0.5) * width for group in bars]
            axes.bar_label(axes.bar(places, list(bars.values()), width, label=name), fmt=_number)
        if plot.line is not None:
            axes.axhline(plot.line, color="grey", linestyle="--", label="target")
        axes.set_xticks(range(len(groups)), groups)
        axes.set_ylabel(plot.unit)
        axes.margins(y=0.25)
        axes.legend(loc="upper center", ncols=3, frameon=False)
    return canvas
