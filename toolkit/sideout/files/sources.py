"""Any file that people bring, read into one shape: the tree of a YAML file."""

from pathlib import Path

from sideout.core.game import Game
from sideout.core.problems import Place, Problem
from sideout.core.rules import Settings
from sideout.core.tree import Node
from sideout.files.text import decode, read_bytes
from sideout.files.yaml_reader import parse_yaml

YAML_SUFFIXES = (".yaml", ".yml")


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES


def read_source(
    path: Path, game: Game, rules: Settings | None = None, named_at: Place | None = None
) -> tuple[Node, list[Problem]]:
    """The file's tree and what was wrong in it. Raises `ProblemError` when there is no tree.

    `game` and `rules` say how to read a file that cannot name its own, such as a spreadsheet.
    """
    return parse_yaml(decode(read_bytes(path, named_at)), str(path))
