"""Runs every check, on the whole project or on the given paths."""

import argparse
import sys
from pathlib import Path

import checks
from java_family import java_sources, javascript_sources
from project import ROOT, Project
from tidy import clang_tidy

CHECKS = {
    "clang-format": checks.formatting,
    "shellcheck": checks.shell_scripts,
    "black, flake8 and mypy": checks.python_scripts,
    "javac and Checkstyle": java_sources,
    "tsc and ESLint": javascript_sources,
    "no Qt in the algorithms": checks.qt_free_folders,
    "the runtime as C99 and C++17": checks.runtime_dialects,
    "no QtGui in the command line": checks.console_only_cli,
    "clang-tidy": clang_tidy,
    "lupdate": checks.translatable_strings,
}


def project_path(text: str) -> Path:
    path = Path(text).resolve()
    if not path.exists() or not path.is_relative_to(ROOT):
        raise argparse.ArgumentTypeError(f"{text} is no file or folder of this project")
    return path


def main() -> int:
    parser = argparse.ArgumentParser(prog="packaging/dev lint", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--cache", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("paths", type=project_path, nargs="*", metavar="PATH")
    options = parser.parse_args()
    project = Project(options.build.resolve(), options.cache, options.paths)

    failed = []
    for name, check in CHECKS.items():
        print(f"lint: {name}", flush=True)
        if findings := check(project):
            print("\n".join(finding.rstrip() for finding in findings), flush=True)
            failed.append(name)
    print(f"lint: FAILED: {', '.join(failed)}" if failed else "lint: clean")
    return 1 if failed else 0


sys.exit(main())
