"""Reads YAML or JSON into lists, mappings and text that remember their lines."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from combat.engine.errors import BadField, Refused
from combat.engine.sheets.scalars import quoted
from combat.formats.text import read_text

MAX_BYTES = 32 * 2**20
MAX_VALUES = 1_000_000
MAX_NESTING = 120

_NOTHING = ("", "~", "null", "Null", "NULL")
_ESCAPED_PAIR = re.compile(rb"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w", re.IGNORECASE)


class Node:
    """Text, nothing, a list of nodes or a mapping to nodes."""

    __slots__ = ("line", "value", "weight")

    def __init__(self, value: Any, line: int, weight: int = 1) -> None:
        self.value = value
        self.line = line
        self.weight = weight
        """How many values it stands for once aliases are written out."""


def _weight(text: str) -> int:
    return 1 + len(text) // 100


class _Reader:
    def __init__(self, data: bytes, most: int) -> None:
        self.most = most
        self.next_event = yaml.CSafeLoader(data).get_event
        self.anchors: dict[str, Node] = {}
        self.values = 0

    def document(self) -> Node:
        self.next_event()
        if isinstance(self.next_event(), yaml.StreamEndEvent):
            raise Refused("the file is empty")
        root = self.node(self.next_event(), 0)
        self.next_event()
        while not isinstance(extra := self.next_event(), yaml.StreamEndEvent):
            if isinstance(extra, yaml.NodeEvent) and getattr(extra, "value", None) != "":
                raise Refused(f"line {self.node(extra, 0).line}: a second document starts here")
        return root

    def node(self, event: Any, depth: int) -> Node:
        line, before = event.start_mark.line + 1, self.values
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise Refused(f"line {line}: *{event.anchor} comes before any &{event.anchor}")
            node = self.anchors[event.anchor]
            self.count(node.weight, line)
            return Node(node.value, line, node.weight)
        if isinstance(event, yaml.ScalarEvent):
            self.count(_weight(event.value), line)
            value: Any = None if not event.style and event.value in _NOTHING else event.value
        elif depth >= MAX_NESTING:
            raise Refused(f"line {line}: the file nests more than {MAX_NESTING} levels deep")
        else:
            self.count(1, line)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = list(self.children(depth)) if is_list else self.mapping(depth)
        node = Node(value, line, self.values - before)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def count(self, values: int, line: int) -> None:
        self.values += values
        if self.values > self.most:
            raise Refused(f"line {line}: the file holds or repeats over {self.most:,} values")

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := self.next_event(), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        children = self.children(depth)
        for key in children:
            value = next(children)
            if not isinstance(key.value, str):
                raise Refused(f"line {key.line}: a field's name must be plain text")
            if key.value in entries:
                raise Refused(
                    f"line {key.line}: {quoted(key.value)} is given twice; "
                    f"the first is on line {entries[key.value].line}"
                )
            value.line = key.line
            entries[key.value] = value
        if merged := entries.pop("<<", None):
            for source in merged.value if isinstance(merged.value, list) else [merged]:
                if not isinstance(source.value, dict):
                    raise Refused(f"line {merged.line}: << takes a set of fields")
                entries = source.value | entries
        return entries


def _join_pair(escape: re.Match[bytes]) -> bytes:
    return escape[0] if escape[0] == rb"\\" else str(json.loads(b'"%s"' % escape[0])).encode()


def read_document(data: bytes, most_values: int = MAX_VALUES) -> Node:
    if len(data) > MAX_BYTES:
        raise Refused(f"the file is larger than {MAX_BYTES // 2**20} MB")
    # Text copied from a web page is spaced and indented with no-break spaces.
    data = read_text(data).replace("\N{NO-BREAK SPACE}", " ").encode()
    if data.lstrip().startswith(b"{"):
        # JSON writes an emoji as two escapes, the one thing in it that is not also YAML.
        data = _ESCAPED_PAIR.sub(_join_pair, data)
    try:
        return _Reader(data, most_values).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        assert mark is not None
        cause = " ".join(filter(None, (error.problem, error.context)))
        if error.context_mark and error.context_mark.line != mark.line:
            cause += f" that starts on line {error.context_mark.line + 1}"
        text = b"".join(data.splitlines()[mark.line : mark.line + 1]).decode(errors="replace")
        if "\t" in text:
            cause += "; indent with spaces, not tabs"
        place = f"line {mark.line + 1}, column {mark.column + 1}"
        raise Refused(f"{place}: {quoted(text.strip())} is not valid YAML: {cause}") from None
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise Refused(f"line {line}: it holds a control character") from None


def locate(root: Node, fault: BadField) -> str:
    """The message with its line and field, such as "line 9, stats.size: ..."."""
    node = root
    for step in fault.path:
        try:
            node = node.value[step]
        except (KeyError, IndexError, TypeError):
            break
    path = fault.path
    start = max((i + 1 for i, step in enumerate(path[:-2]) if step in _LISTS), default=-1) + 1
    field = "".join(
        f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in path[start:]
    )
    return f"line {node.line}{', ' if field else ''}{field[1:121]}: {fault}"


_LISTS = ("fights", "units", "riders")
"""The line already says which fight or unit is meant, so a field is named from there on."""
