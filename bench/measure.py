"""Times whole processes side by side."""

import shlex
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

SECONDS_PER_CASE = 3.0
FEWEST_RUNS = 3
MOST_RUNS = 31
# A case slower than this is run only once.
SLOW_SECONDS = 15.0


class BenchmarkError(Exception):
    pass


@dataclass(frozen=True)
class Measurement:
    median_seconds: float
    peak_bytes: int
    runs: int


def seconds_of(command: Command, status: int = 0) -> float:
    """Runs the command, which must end with this status: a program that fails early would look fast."""
    start = time.perf_counter()
    result = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    seconds = time.perf_counter() - start
    if result.returncode != status:
        raise BenchmarkError(
            f"{shlex.join(map(str, command))} ended with status {result.returncode}, not {status}.\n"
            + result.stderr.decode(errors="replace")
        )
    return seconds


def output_of(command: Command) -> str:
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    if result.returncode != 0:
        raise BenchmarkError(f"{shlex.join(map(str, command))} failed.\n{result.stderr}")
    return result.stdout


def first_run(command: Command) -> Measurement:
    # A direct child's peak memory would count this interpreter's, from before the exec.
    with tempfile.NamedTemporaryFile("r") as kibibytes:
        seconds = seconds_of(["/usr/bin/time", "--format=%M", f"--output={kibibytes.name}", *command])
        return Measurement(seconds, int(kibibytes.read()) * 1024, 1)


def side_by_side(*commands: Command) -> list[Measurement]:
    """The commands take turns after a warm-up, so that a change in the machine's load falls on all alike."""
    warm_ups = [first_run(command) for command in commands]
    round_seconds = sum(run.median_seconds for run in warm_ups)
    if round_seconds > SLOW_SECONDS:
        return warm_ups
    runs = max(FEWEST_RUNS, min(MOST_RUNS, int(SECONDS_PER_CASE / round_seconds)))
    rounds = [[seconds_of(command) for command in commands] for _ in range(runs)]
    return [
        Measurement(statistics.median(times), warm_up.peak_bytes, runs)
        for warm_up, times in zip(warm_ups, zip(*rounds))
    ]
