"""clang-tidy on the units that have changed since they were last found clean.

Nearly all of clang-tidy's time on a source goes into the Qt and standard headers that it includes. So sources
that are compiled alike are included into one file and checked together. Those whose private names clash there
fail to compile, and are checked again apart from the others.
"""

import math
import os
import re
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from project import ROOT, Project, run
from units import Unit, canonical, covering, fingerprint, tidy_configurations, units_of

TIDY = "clang-tidy-19"
BATCH_SIZE = 24
FINDING = re.compile(r"^(\S[^\n]*?):\d+:\d+: (warning|error): ", re.MULTILINE)
SUMMARY = re.compile(
    r"^(\d+ .* generated|Error while processing .*|Found compiler error.*)\.?\n", re.MULTILINE
)


@dataclass(frozen=True)
class Finding:
    # None for what is said of the run itself, such as a faulty configuration.
    path: Path | None
    is_error: bool
    text: str


def findings_in(output: str) -> list[Finding]:
    output = SUMMARY.sub("", output)
    matches = list(FINDING.finditer(output))
    starts = [match.start() for match in matches] + [len(output)]
    findings = [
        Finding(canonical(match[1]), match[2] == "error", output[match.start() : end])
        for match, end in zip(matches, starts[1:])
    ]
    if preamble := output[: starts[0]].strip():
        findings.append(Finding(None, True, preamble))
    return findings


def batches_of(units: list[Unit]) -> list[list[Unit]]:
    groups: dict[object, list[Unit]] = defaultdict(list)
    for unit in units:
        # A missing header ends a compilation, and would hide the sources after it.
        alike = (unit.command, *tidy_configurations(unit.source)) if unit.inputs else unit.source
        groups[alike].append(unit)
    batches = []
    for group in groups.values():
        size = math.ceil(len(group) / math.ceil(len(group) / BATCH_SIZE))
        batches += [group[start : start + size] for start in range(0, len(group), size)]
    return sorted(batches, key=len, reverse=True)


class Tidy:
    def __init__(self, project: Project, scratch: Path) -> None:
        self.project = project
        self.scratch = scratch
        self.version = run(TIDY, "--version").stdout

    def clean_mark(self, unit: Unit) -> Path:
        return self.project.cache / fingerprint(unit, self.version)

    def run_together(self, batch: list[Unit]) -> list[Finding]:
        first = batch[0]
        print(f"  {first.source.relative_to(ROOT)}: {len(batch)} in this batch", flush=True)
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=self.scratch, suffix=".cpp") as joined:
            joined.writelines(f'#include "{unit.source}" // NOLINT\n' for unit in batch)
            joined.flush()
            configuration = f"--config-file={tidy_configurations(first.source)[0]}"
            flags = (*first.command[1:], "-ferror-limit=0")
            result = run(TIDY, "--quiet", configuration, joined.name, "--", *flags)
        findings = findings_in(result.stdout)
        if result.returncode and not any(finding.is_error for finding in findings):
            findings.append(Finding(None, True, f"{TIDY} ended with status {result.returncode}."))
        return [finding for finding in findings if finding.is_error or self.project.owns(finding.path)]

    def spoils(self, error: Finding, unit: Unit) -> bool:
        # An error inside a library's template names the source that instantiated it in a note.
        return error.path in unit.inputs if self.project.owns(error.path) else str(unit.source) in error.text

    def check(self, batch: list[Unit]) -> list[Finding]:
        findings = self.run_together(batch)
        errors = [finding for finding in findings if finding.is_error]
        if errors and len(batch) == 1:
            return findings
        spoiled = [[unit for unit in batch if self.spoils(error, unit)] for error in errors]
        again = [unit for unit in batch if any(unit in units for units in spoiled)]
        if again == batch or not all(spoiled):
            return self.check(batch[: len(batch) // 2]) + self.check(batch[len(batch) // 2 :])
        result = self.check(again) if again else []
        for unit in batch:
            if unit not in again:
                own = [finding for finding in findings if finding.path in unit.inputs | {unit.source}]
                result += own
                if unit.inputs and not own:
                    self.clean_mark(unit).touch()
        return result


def unchecked(files: list[Path], units: list[Unit]) -> list[str]:
    reached = set().union(*(unit.inputs | {unit.source} for unit in units))
    return [f"{path}: no target compiles this file." for path in files if path not in reached]


def clang_tidy(project: Project) -> list[str]:
    files = project.files(".cpp", ".h")
    if not files:
        return []
    # Some sources include generated files: moc's output, and in the benchmarks an exported parser.
    has_benchmarks = any(path.is_relative_to(ROOT / "bench") for path in files)
    if failure := project.make("autogen", *(["exported-languages"] if has_benchmarks else [])):
        return failure
    project.cache.mkdir(parents=True, exist_ok=True)
    # Inside the checkout, so that a configuration that inherits finds its parent.
    with tempfile.TemporaryDirectory(dir=project.build) as scratch:
        tidy = Tidy(project, Path(scratch))
        units = covering(units_of(project, Path(scratch)), files)
        batches = batches_of([unit for unit in units if not tidy.clean_mark(unit).exists()])
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            findings = {finding for found in pool.map(tidy.check, batches) for finding in found}
    wanted = (found.text for found in findings if found.is_error or project.selects(found.path or ROOT))
    return sorted(wanted) + unchecked(files, units)
