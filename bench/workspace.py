"""Where the benchmarks find programs and keep generated inputs."""

import os
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CORPUS = Path(os.environ.get("PARSEWRIGHT_CORPUS") or ROOT.parent / "shared/corpus")


def has_corpus() -> bool:
    """Says so if there is none."""
    if not CORPUS.is_dir():
        print(f"\nSkipped what needs the corpus: there is none at {CORPUS}. Set PARSEWRIGHT_CORPUS.")
    return CORPUS.is_dir()


@dataclass(frozen=True)
class Workspace:
    build: Path
    scratch: Path

    @property
    def cli(self) -> Path:
        return self.build / "bin/parsewright-cli"

    def benchmark(self, name: str) -> Path:
        return self.build / "bench/bin" / name

    def write(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.write_text(text, encoding="utf-8")
        return path
