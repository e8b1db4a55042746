"""Seeded JSON documents, shaped like a web service's answers."""

import json
import random
from functools import cache

INDENTS = {"indented": 2, "minified": None}
WORDS = (
    *"a an the of in is to parser token grammar state shift reduce lookahead conflict deterministic".split(),
    *("naïve", "文法", 'a "quoted" word', "two\nlines"),
)


def record(rng: random.Random, depth: int = 0) -> dict[str, object]:
    return {
        "id": rng.randrange(10 ** rng.randint(1, 10)),
        "title": " ".join(rng.choices(WORDS, k=rng.randint(1, 3))),
        "text": " ".join(rng.choices(WORDS, k=rng.randint(0, 20))),
        "visible": rng.choice((True, False, None)),
        "score": rng.random() * 10 ** rng.randint(-9, 3),
        "position": [round(rng.uniform(-180, 180), rng.randint(0, 6)) for _ in range(rng.randint(0, 4))],
        "tags": rng.choices(WORDS, k=rng.randint(0, 4)),
        "replies": [record(rng, depth + 1) for _ in range(rng.randint(0, 2 - depth))],
    }


@cache
def document(layout: str, size: int) -> str:
    """An array of whole records that just reaches this many bytes."""
    rng = random.Random(size)
    indent = INDENTS[layout]
    separators = (",", ": " if indent else ":")
    records = []
    while size > 0:
        records.append(json.dumps(record(rng), indent=indent, separators=separators, ensure_ascii=False))
        size -= len(records[-1].encode())
    return "[" + (",\n" if indent else ",").join(records) + "]"
