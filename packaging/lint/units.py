"""The project's translation units: how each is compiled and what it includes."""

import hashlib
import json
import shlex
import subprocess
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from project import ROOT, RUNTIME, Project


@dataclass(eq=False)
class Unit:
    source: Path
    # The compiler and its options, without the names of the source and the object file.
    command: tuple[str, ...]
    # The source and every header that it includes. Empty if it cannot be preprocessed.
    inputs: set[Path] = field(default_factory=set)


@cache
def canonical(path: str) -> Path:
    return Path(path).resolve()


@cache
def digest_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def tidy_configurations(path: Path) -> list[Path]:
    """The configuration files above a file, nearest first."""
    candidates = (folder / ".clang-tidy" for folder in path.parents if folder.is_relative_to(ROOT))
    return [candidate for candidate in candidates if candidate.is_file()]


def fingerprint(unit: Unit, tool_version: str) -> str:
    """Changes with anything that the unit's findings depend on, and is the same in every checkout."""
    files = unit.inputs | set(tidy_configurations(unit.source))
    contents = sorted(f"{path} {digest_of(path)}".replace(str(ROOT), "") for path in files)
    command = (word.replace(str(ROOT), "") for word in unit.command)
    return hashlib.sha256("\0".join([tool_version, *command, *contents]).encode()).hexdigest()


def command_of(line: str) -> tuple[str, ...]:
    words = shlex.split(line)
    # Warnings are the compiler's business, and Clang's differ from GCC's.
    return (*(word for word in words[: words.index("-o")] if not word.startswith("-W")), "-w")


def find_inputs(units: list[Unit], project: Project, scratch: Path) -> None:
    database = scratch / "scan.json"
    entries = [
        {
            "directory": str(project.build),
            "file": str(unit.source),
            "arguments": [*unit.command, "-c", str(unit.source)],
        }
        for unit in units
    ]
    database.write_text(json.dumps(entries), encoding="utf-8")
    # A unit that fails here is left out of the answer, and clang-tidy then reports why.
    scan = subprocess.run(
        ["clang-scan-deps-19", f"-compilation-database={database}", "-format=experimental-full"],
        capture_output=True,
    )
    by_source = {unit.source: unit for unit in units}
    for scanned in json.loads(scan.stdout)["translation-units"]:
        for command in scanned["commands"]:
            by_source[canonical(command["input-file"])].inputs = set(map(canonical, command["file-deps"]))


def units_of(project: Project, scratch: Path) -> list[Unit]:
    entries = json.loads((project.build / "compile_commands.json").read_text(encoding="utf-8"))
    commands = {canonical(entry["file"]): command_of(entry["command"]) for entry in entries}
    for header in RUNTIME.glob("*.h"):
        commands[header] = ("/usr/bin/cc", "-xc", "-std=c99", f"-I{RUNTIME.parent}", "-w")
    units = [Unit(*entry) for entry in sorted(commands.items()) if not entry[0].is_relative_to(project.build)]
    find_inputs(units, project, scratch)
    return units


def covering(units: list[Unit], files: list[Path]) -> list[Unit]:
    """The units of these files, and for each header that those leave out the cheapest that includes it."""
    chosen = [unit for unit in units if unit.source in files]
    for path in files:
        includers = [unit for unit in units if path in unit.inputs]
        if includers and not any(path in unit.inputs for unit in chosen):
            chosen.append(min(includers, key=lambda unit: len(unit.inputs)))
    return chosen
