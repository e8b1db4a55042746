"""Writes the inputs that fuzzing a subject starts from: SUBJECT FOLDER."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = [
    ROOT / "resources",
    ROOT / "tests",
    ROOT / "bench",
    Path(os.environ.get("PARSEWRIGHT_CORPUS", ROOT.parent / "shared/corpus")),
]


def files(*patterns: str) -> list[Path]:
    return sorted(path for folder in FOLDERS for pattern in patterns for path in folder.rglob(pattern))


def input_beside(grammar: Path) -> bytes:
    patterns = [grammar.stem + ".txt", "*.input", "inputs/*", "*/source", "planets.json"]
    found = (path for pattern in patterns for path in sorted(grammar.parent.glob(pattern)) if path.is_file())
    return next((path.read_bytes()[:200] for path in found), b"a b")


def inputs_for(subject: str) -> list[bytes]:
    if subject == "flex":
        return [
            b"\f".join([lexer.read_bytes(), input_beside(lexer), grammar.read_bytes(), answers])
            for lexer in files("*.l")
            for grammar in lexer.parent.glob(lexer.stem + ".y")
            for answers in [b"", *(path.read_bytes() for path in files("*.answers"))]
        ]
    if subject == "fold":
        return [path.read_bytes() + b"\f1 + 2" for path in files("*.fold")]
    if subject == "drivers":
        texts = files("examples/*.txt", "planets.json")
        return [path.read_bytes()[:200] + bytes([parser]) for path in texts for parser in range(36)]
    if subject == "others":
        return [path.read_bytes() for path in files("*.pwtest", "*.pwexercise", "*.others", "tokens")]
    return [path.read_bytes() + b"\f" + input_beside(path) for path in files("*." + subject)]


def main(subject: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, data in enumerate(inputs_for(subject)):
        (folder / f"start-{number}").write_bytes(data)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
