"""Checks Java and JavaScript: the runtimes as they stand, and exports that between them hold every part."""

import os
import shutil
from pathlib import Path

from project import ROOT, Project, failure_of

CONFIGURATIONS = Path(__file__).parent
EXAMPLES = ROOT / "resources/examples"
# An export's name, its grammar and its options. A Java class is named after the grammar's file.
SAMPLES = (
    ("Calc", "calc.pwg", ()),
    ("Formulas", "formulas.hgr", ("--main",)),
    ("Json", "json.tmeta", ("--main", "--trace")),
    ("Query", "query.ebnf", ("--main",)),
    ("Settings", "settings.y", ("--trace", "--lexer", str(EXAMPLES / "settings.l"))),
)
TSC = ("tsc", "--noEmit", "--strict", "--allowJs", "--checkJs", "--target", "es2022", "--module", "node16")


def export_samples(project: Project, target: str) -> tuple[Path, list[str]]:
    """Their folder, and what went wrong. There are none if only some files are checked."""
    folder = project.build / "lint-samples" / target
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    if project.selection:
        return folder, []
    findings = project.make("parsewright-cli")
    for name, example, options in () if findings else SAMPLES:
        grammar = shutil.copy(EXAMPLES / example, (folder / name).with_suffix(Path(example).suffix))
        cli = project.build / "bin/parsewright-cli"
        findings += failure_of(cli, "export", grammar, "--target", target, "-o", folder, *options)
    return folder, findings


def java_sources(project: Project) -> list[str]:
    sources = project.files(".java")
    if not sources:
        return []
    folder, findings = export_samples(project, "java")
    samples = sorted(folder.glob("*.java"))
    runtime = sorted((ROOT / "resources/runtimes/java").glob("*.java"))
    findings += failure_of(
        "javac", "--release", "17", "-Xlint:all", "-Werror", "-d", folder, *runtime, *samples
    )
    return findings + failure_of("checkstyle", "-c", CONFIGURATIONS / "checkstyle.xml", *sources, *samples)


def javascript_sources(project: Project) -> list[str]:
    sources = project.files(".js", ".mjs")
    if not sources:
        return []
    folder, findings = export_samples(project, "javascript")
    samples = sorted(folder.glob("*.mjs"))
    runtime = sorted((ROOT / "resources/runtimes/javascript").glob("*.js"))
    types = ("--typeRoots", Path(os.environ["NODE_PATH"]) / "@types", "--types", "node", "--lib", "es2022")
    findings += failure_of(*TSC, *types, *runtime, *samples, *folder.glob("*.d.mts"))
    return findings + failure_of("eslint", "-c", CONFIGURATIONS / "eslint.config.cjs", *sources, *samples)
