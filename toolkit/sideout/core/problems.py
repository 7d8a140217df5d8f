"""Problems are values: found all at once, each with a stable code and its place in a file."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]
Source = Literal["published", "house"]


class Place(NamedTuple):
    """Where a value stands. Lines count from 1; a whole file has none."""

    file: str | None = None
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong, or doubtful, in the input. `source` is set on the rules of a game."""

    code: str
    severity: Severity
    message: str
    file: str | None = None
    line: int | None = None
    source: Source | None = None

    def as_json(self) -> dict[str, object]:
        fields = ("code", "severity", "message", "file", "line", "source")
        return {name: getattr(self, name) for name in fields if name != "source" or self.source}

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{where}  {self.severity}  {self.code}\n  {self.message}".lstrip()


NOWHERE = Place()


def error(code: str, message: str, place: Place = NOWHERE) -> Problem:
    return Problem(code, "error", message, *place)


def warning(code: str, message: str, place: Place = NOWHERE) -> Problem:
    return Problem(code, "warning", message, *place)


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def in_reading_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each problem once, file by file as they came, and down the lines of each."""
    unique = list(dict.fromkeys(problems))
    files = {file: rank for rank, file in enumerate(dict.fromkeys(p.file for p in unique))}
    return sorted(unique, key=lambda problem: (files[problem.file], problem.line or 0))


class ProblemError(Exception):
    """Raised by work that cannot go on, such as printing an invalid card."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
