"""The synthetic study as Markdown tables and as a plot."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np

from ..plots import new_figure, save_figure

Table = Mapping[str, Mapping[str, list[float]]]


def markdown(tables: Mapping[str, Table]) -> Iterator[str]:
    """Each cell is the mean of the seeds, and half their range."""
    for name, table in tables.items():
        columns = next(iter(table.values()))
        yield f"| {name} | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}\n"
        for row, own in table.items():
            cells = (f"{np.mean(areas):.3f} ± {np.ptp(areas) / 2:.3f}" for areas in own.values())
            yield f"| {row} | {' | '.join(cells)} |\n"
        yield "\n"


def plot(table: Table, output: Path) -> None:
    figure = new_figure(6.4, 3.4)
    axes, width = figure.add_subplot(), 0.8 / len(table)
    for number, (row, own) in enumerate(table.items()):
        areas = np.array(list(own.values()))
        places = np.arange(len(own)) + (number - (len(table) - 1) / 2) * width
        means = areas.mean(axis=1)
        spread = abs(np.array([areas.min(axis=1), areas.max(axis=1)]) - means)
        axes.bar(places, means, width, yerr=spread, label=row)
        axes.set_xticks(range(len(own)), [name.replace(", ", ",\n") for name in own], fontsize=9)
    axes.axhline(0.5, color="grey", linestyle=":")
    axes.set(ylabel="ROC area", ylim=(0, 1))
    figure.legend(frameon=False, loc="outside upper center", ncols=2)
    save_figure(figure, output)
