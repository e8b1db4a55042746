"""The files being checked, and how tools are run on them."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RUNTIME = ROOT / "engine/runtime"
TEMPLATES = ROOT / "resources/templates"
CODE_FOLDERS = (".ci", "app", "bench", "engine", "packaging", "resources", "tests")


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


def failure_of(*command: str | Path) -> list[str]:
    """The command's output as one finding if it fails, else no finding."""
    result = run(*command)
    return (
        [result.stdout or f"{command[0]} ended with status {result.returncode}."] if result.returncode else []
    )


@dataclass(frozen=True)
class Project:
    build: Path
    cache: Path
    # Files and folders to check. Empty means everything.
    selection: list[Path]

    def owns(self, path: Path | None) -> bool:
        return path is not None and path.is_relative_to(ROOT) and not path.is_relative_to(self.build)

    def selects(self, path: Path) -> bool:
        return not self.selection or any(path.is_relative_to(chosen) for chosen in self.selection)

    def files(self, *suffixes: str) -> list[Path]:
        paths = (path for folder in CODE_FOLDERS for path in (ROOT / folder).rglob("*"))
        code = (path for path in paths if path.suffix in suffixes and not path.is_relative_to(TEMPLATES))
        return sorted(path for path in code if path.is_file() and self.selects(path))

    def make(self, *targets: str) -> list[str]:
        return failure_of("cmake", "--build", self.build, "--target", *targets)
