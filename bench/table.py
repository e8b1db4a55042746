"""Prints results as a Markdown table, a row as soon as it is known."""

from measure import Measurement

LABEL_WIDTH = 28
CELL_WIDTH = 9


class Table:
    def __init__(self, title: str, *headings: str) -> None:
        self.widths = [LABEL_WIDTH, *(max(CELL_WIDTH, len(heading)) for heading in headings[1:])]
        print(f"\n{title}\n")
        self.row(*headings)
        self.row("-" * LABEL_WIDTH, *("-" * (width - 1) + ":" for width in self.widths[1:]))

    def row(self, label: str, *cells: object) -> None:
        padded = (str(cell).rjust(width) for cell, width in zip(cells, self.widths[1:], strict=True))
        print("|", " | ".join([label.ljust(LABEL_WIDTH), *padded]), "|", flush=True)


def duration(measurement: Measurement) -> str:
    seconds = measurement.median_seconds
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"


def memory(measurement: Measurement) -> str:
    return f"{measurement.peak_bytes / 1e6:.1f} MB"


def time_ratio(numerator: Measurement, denominator: Measurement) -> str:
    return f"{numerator.median_seconds / denominator.median_seconds:.2f}x"
