"""Finds test methods, and the numbers in them, in the Java sources. Numbers in comments don't count."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# A decimal fraction with this many significant digits wasn't worked out by hand.
LONG = 7

STRING_OR_COMMENT = re.compile(r'""".*?"""|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'|//[^\n]*|/\*.*?\*/', re.DOTALL)
NUMBER = re.compile(r"(?<![\w.])-?\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][-+]?\d+)?")


class NotFoundError(Exception):
    """The sources lack a class, a method or an anchor."""


@dataclass(frozen=True)
class Literal:
    path: Path
    offset: int
    text: str

    def __str__(self) -> str:
        line = code(self.path).count("\n", 0, self.offset) + 1
        return f"{self.path.relative_to(ROOT)}:{line} has {self.text}"


@dataclass(frozen=True)
class Method:
    """The span of a method, with its annotations, since they hold the tables of parameterized tests."""

    path: Path
    start: int
    end: int

    def literals_after(self, anchor: str, count: int, starts_line: bool) -> list[list[Literal]]:
        """Returns the numbers that follow each occurrence of the anchor, within its statement or table row."""
        text = code(self.path)
        tokens = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", anchor)))
        pattern = re.compile((r"^\s*" if starts_line else r"(?<!\w)") + tokens, re.MULTILINE)
        places = []
        for match in pattern.finditer(text, self.start, self.end):
            end = text.find("\n" if starts_line else ";", match.end(), self.end)
            places.append(list(islice(literals(self.path, match.end(), end), count)))
        if not places or any(len(place) < count for place in places):
            raise NotFoundError(f"The method should have '{anchor}' followed by {count} number(s).")
        return places


@cache
def test_files() -> list[Path]:
    return sorted(ROOT.glob("*/src/test/java/**/*.java"))


def blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


@cache
def code(path: Path) -> str:
    """Returns a file's text with spaces in place of its comments."""
    text = path.read_text(encoding="utf-8")
    return STRING_OR_COMMENT.sub(lambda match: blank(match[0]) if match[0][0] == "/" else match[0], text)


def literals(path: Path, start: int, end: int) -> Iterator[Literal]:
    for match in NUMBER.finditer(code(path), start, end):
        yield Literal(path, match.start(), match[0])


def long_literals() -> Iterator[Literal]:
    for path in test_files():
        for literal in literals(path, 0, len(code(path))):
            mantissa = literal.text.lower().partition("e")[0]
            if "." in mantissa and len(re.sub(r"\D", "", mantissa).strip("0")) >= LONG:
                yield literal


def method(test: str) -> Method:
    """Finds Class.method by the name of the class's file, in whichever module and package."""
    class_name, name = test.split(".")
    declaration = re.compile(rf"\b{name}\s*\([^{{}};]*\)\s*(?:throws[\w\s,.]+)?\{{")
    found = []
    for path in test_files():
        if path.stem == class_name:
            skeleton = STRING_OR_COMMENT.sub(lambda match: blank(match[0]), code(path))
            for match in declaration.finditer(skeleton):
                found.append(Method(path, member_start(skeleton, match.start()), block_end(skeleton, match.end())))
    if len(found) != 1:
        raise NotFoundError(f"Expected one method {name} in a file {class_name}.java, but found {len(found)}.")
    return found[0]


def member_start(skeleton: str, position: int) -> int:
    """Goes back to the end of the previous member, skipping the braces inside annotations."""
    depth = 0
    while depth > 0 or skeleton[position - 1] not in ";{}":
        position -= 1
        depth += {")": 1, "(": -1}.get(skeleton[position], 0)
    return position


def block_end(skeleton: str, position: int) -> int:
    """Goes on from just inside a block to just past its closing brace."""
    depth = 1
    while depth > 0:
        depth += {"{": 1, "}": -1}.get(skeleton[position], 0)
        position += 1
    return position
