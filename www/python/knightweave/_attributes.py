"""Python's values, written as the attributes of a <knight-tour>. The core gives them meaning."""

import json
import re
from collections.abc import Mapping
from typing import Any

from ._recorder import Recorder

Attributes = dict[str, str | bool]

# One word such as 8x8-a1 or ring:9x11:3, which no tour is.
BOARD = re.compile(r"\s*(\d+\s*[xX×]\s*\d+|[a-z]+:\d)\S*\s*")
# What stands between the two halves of an entry, as in a1-b3 or 13:c3.
JOINTS = {"moves": "-", "numbers": ":"}


def attributes_of(what: object, fields: Mapping[str, object]) -> Attributes:
    given = {**fields_of(what), **fields}
    # `from` is a word of Python's, so it is written `from_`.
    named = {name.removesuffix("_"): plain(value) for name, value in given.items()}
    return {name: written(name, value) for name, value in named.items() if value is not None}


def fields_of(what: object) -> Mapping[str, object]:
    if what is None:
        return {}
    if isinstance(what, Mapping):
        return what
    if isinstance(what, Recorder):
        return {"view": "replay", "text": str(what)}
    if isinstance(what, str):
        return {"board": what} if BOARD.fullmatch(what) else {"text": what}
    return {"text": json.dumps(plain(what))}


def plain(value: Any) -> Any:
    """With lists and Python's own numbers in place of tuples and of NumPy's arrays and numbers."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return [plain(part) for part in value] if isinstance(value, list | tuple) else value


def written(name: str, value: Any) -> str | bool:
    if isinstance(value, str | bool):
        return value
    if name == "notes":
        return json.dumps(value)
    if name in JOINTS:
        return " ".join(JOINTS[name].join(map(word, entry)) for entry in value)
    is_list = isinstance(value, list) and any(isinstance(part, str | list) for part in value)
    return " ".join(map(word, value)) if is_list else word(value)


def word(value: object) -> str:
    """A square such as (2, 3) is written 2,3."""
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)
