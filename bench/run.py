"""Runs the benchmarks. A section is a function that prints its results; add it to SECTIONS."""

import argparse
import sys
import tempfile
from pathlib import Path

from conflict_explanation import explain_alone, explain_beside_bison
from exported_speed import exports_beside_rivals
from fold_passes import fold_beside_lark
from grammar_analysis import check_beside_bison, rex_beside_bison
from hard_inputs import growth, refusals
from java_family_parsing import java_beside_antlr, javascript_beside_peggy_and_jison
from json_parsing import parse_beside_flex_and_bison
from lean_proofs import lean_proofs
from measure import BenchmarkError
from python_parsing import python_beside_lark
from report_writing import report_alone
from window_response import window_latency
from workspace import Workspace
from yacc_parsing import yacc_beside_bison

SECTIONS = {
    "check": check_beside_bison,
    "rex": rex_beside_bison,
    "explain": explain_alone,
    "counterexamples": explain_beside_bison,
    "report": report_alone,
    "exports": exports_beside_rivals,
    "parse": parse_beside_flex_and_bison,
    "yacc": yacc_beside_bison,
    "python": python_beside_lark,
    "lean": lean_proofs,
    "fold": fold_beside_lark,
    "java": java_beside_antlr,
    "javascript": javascript_beside_peggy_and_jison,
    "limits": refusals,
    "growth": growth,
    "window": window_latency,
}
# These take minutes, and run only when they are named.
SLOW_SECTIONS = {"counterexamples"}


def main() -> int:
    parser = argparse.ArgumentParser(prog="packaging/dev bench")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"no section is named {min(unknown)}; choose from {', '.join(SECTIONS)}")

    print("Times are medians of whole processes' wall time. A speed-up above 1 means Parsewright is faster.")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            for name in options.sections or [name for name in SECTIONS if name not in SLOW_SECTIONS]:
                SECTIONS[name](Workspace(options.build.resolve(), Path(scratch)))
    except BenchmarkError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


sys.exit(main())
