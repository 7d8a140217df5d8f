"""Read a file's bytes within the limits, and its text in whichever encoding it was saved."""

import codecs
import os
from pathlib import Path

from sideout.core import limits
from sideout.core.i18n import _
from sideout.core.problems import Place, ProblemError, error
from sideout.core.words import did_you_mean, quote

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, named_at: Place | None = None) -> bytes:
    """`named_at` is where another file asks for this one."""
    place = named_at or Place(str(path))
    try:
        # A pipe or a device would block, or never end.
        if not path.is_file():
            raise ProblemError(error("file.not-found", not_found(path), place))
        with path.open("rb") as file:
            content = file.read(min(os.fstat(file.fileno()).st_size, limits.FILE_BYTES) + 1)
    except OSError as refusal:
        message = _("{file} cannot be read: {why}.", file=quote(path.name), why=refusal.strerror)
        raise ProblemError(error("file.not-found", message, place)) from None
    if len(content) > limits.FILE_BYTES:
        message = _("The file is over the limit of {limit} MB.", limit=limits.FILE_BYTES // 10**6)
        raise ProblemError(error("file.limit", message, Place(str(path))))
    return content


def not_found(path: Path) -> str:
    if path.is_dir():
        return _("{file} is a folder, where a file is expected.", file=quote(path.name))
    neighbours = [other.name for other in path.parent.glob("*")]
    return _("There is no file {file}.", file=quote(path.name)) + did_you_mean(
        path.name, (name for name in neighbours if name != path.name)
    )


def decode(content: bytes) -> str:
    """The text, without its byte-order mark and with `\\n` as the only line end."""
    return _decoded(content).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, errors="replace")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")
