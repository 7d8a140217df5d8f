"""The public forms of `load` and `check`, with fewer options than the loader's own."""

import os

from sideout.core.document import Document
from sideout.core.problems import Problem
from sideout.files import loader

File = str | os.PathLike[str]


def load(path: File, *, against: File | None = None) -> Document:
    """Read a YAML file, a spreadsheet or a typed deck list. Bad input is in its `check()`.

    `against` is a format to hold the file to. A broken format raises `ProblemError`.
    """
    if against is None:
        return loader.load(path)
    format = loader.load(against)
    format.require_readable()
    return loader.load(path, against=format)


def check(source: Document | File) -> list[Problem]:
    """Every problem of a document or a file. Nothing is printed or raised."""
    return (source if isinstance(source, Document) else load(source)).check()
