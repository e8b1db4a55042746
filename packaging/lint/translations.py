"""Whether every string is translated, with the placeholders and markup of its source."""

import re
from pathlib import Path
from xml.etree import ElementTree

from project import ROOT

KEPT = re.compile(r"%L?\d|%n|</?(?:a|b|i|p|br|code)\b")


def messages_in(path: Path) -> dict[tuple[str, str, str], ElementTree.Element]:
    return {
        (
            context.findtext("name", ""),
            message.findtext("source", ""),
            message.findtext("comment", ""),
        ): message
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def fault_of(source: str, message: ElementTree.Element | None) -> str | None:
    translation = None if message is None else message.find("translation")
    if translation is None or translation.get("type"):
        return "not translated"
    for form in translation.findall("numerusform") or [translation]:
        if not form.text:
            return "not translated"
        if set(KEPT.findall(form.text)) != set(KEPT.findall(source)):
            return "translated with other placeholders or markup"
    return None


def translation_faults(template: Path) -> list[str]:
    wanted = messages_in(template)
    faults = []
    for path in sorted(ROOT.glob("translations/*.ts")):
        given = messages_in(path)
        found = [(key, fault_of(key[1], given.get(key))) for key in wanted]
        found += [(key, "no longer used") for key in given if key not in wanted]
        faults += [
            f"{path.relative_to(ROOT)}: {key[0]}: {key[1]!r} is {fault}" for key, fault in found if fault
        ]
    return faults
