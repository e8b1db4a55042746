"""The quick checks. Each returns its findings."""

import re
import sys
from pathlib import Path

from project import ROOT, RUNTIME, Project, failure_of, run
from translations import translation_faults

ENGINE = ROOT / "engine"
QT_FREE_FOLDERS = ("analysis", "grammar", "lexer", "lr", "runtime")
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)', re.MULTILINE)
# Build progress, and lupdate mistaking a standard type for a function's class, which loses no string.
LUPDATE_NOISE = re.compile(r"^\[\d+/\d+\]|unknown namespace/class .*\bstd$")
PYTHON = (sys.executable, "-m")
RUNTIME_WARNINGS = ("-pedantic", "-Wall", "-Wextra", "-Wshadow", "-Werror")


def formatting(project: Project) -> list[str]:
    files = project.files(".c", ".cpp", ".h", ".hpp")
    return failure_of("clang-format-19", "--dry-run", "--Werror", *files) if files else []


def shell_scripts(project: Project) -> list[str]:
    scripts = [path for path in project.files("", ".sh") if re.match(rb"#!.*sh\n", path.read_bytes())]
    scripts += project.files(".bash")
    return failure_of("shellcheck", *scripts) if scripts else []


def python_scripts(project: Project) -> list[str]:
    scripts = project.files(".py")
    if not scripts:
        return []
    findings = failure_of(*PYTHON, "flake8", "--max-line-length=110", "--extend-ignore=E203", *scripts)
    # Each folder is a program of its own, so module names may repeat between folders.
    for folder in sorted({script.parent for script in scripts}):
        # What is exported must suit Black as users run it.
        width = [] if folder.is_relative_to(ROOT / "resources") else ["--line-length=110"]
        own = [script for script in scripts if script.parent == folder]
        findings += failure_of(*PYTHON, "black", "--quiet", "--diff", "--check", *width, *own)
        findings += failure_of(*PYTHON, "mypy", "--strict", "--cache-dir", project.build / "mypy", folder)
    return findings


def qt_header_reached_from(path: Path, seen: set[Path]) -> str | None:
    seen.add(path)
    for bracket, name in INCLUDE.findall(path.read_text(encoding="utf-8")):
        if bracket == "<":
            if re.match(r"Q|q\w+\.h", name):
                return f"<{name}>"
            continue
        for header in (path.parent / name, ENGINE / name):
            if header.is_file() and header not in seen and (chain := qt_header_reached_from(header, seen)):
                return f"{name} -> {chain}"
    return None


def qt_free_folders(project: Project) -> list[str]:
    return [
        f"{path.relative_to(ROOT)}: this folder must include no Qt header, but reaches {chain}"
        for path in project.files(".cpp", ".h")
        if any(path.is_relative_to(ENGINE / folder) for folder in QT_FREE_FOLDERS)
        and (chain := qt_header_reached_from(path, set()))
    ]


def runtime_dialects(project: Project) -> list[str]:
    # A header compiled by itself is warned of its unused constants, and C forbids a file of macros alone.
    includer = project.build / "runtime_includer.c"
    includer.write_text("typedef int not_empty;\n", encoding="utf-8")
    return [
        finding
        for header in project.files(".h")
        if header.parent == RUNTIME
        for dialect in (("gcc", "-xc", "-std=c99"), ("g++", "-xc++", "-std=c++17"))
        for finding in failure_of(
            *dialect, *RUNTIME_WARNINGS, "-fsyntax-only", "-I", ENGINE, "-include", header, includer
        )
    ]


def translatable_strings(project: Project) -> list[str]:
    result = run("cmake", "--build", project.build, "--target", "translation-template")
    lines = [line for line in result.stdout.splitlines() if line and not LUPDATE_NOISE.search(line)]
    if result.returncode:
        return [result.stdout]
    faults = [] if project.selection else translation_faults(project.build / "translations/parsewright.ts")
    return [line for line in lines if project.selects(Path(line.partition(":")[0]))] + faults


def console_only_cli(project: Project) -> list[str]:
    if project.selection:
        return []
    if failure := project.make("parsewright-cli"):
        return failure
    libraries = run("ldd", project.build / "bin/parsewright-cli").stdout
    return ["parsewright-cli must not link QtGui."] if "libQt6Gui" in libraries else []
