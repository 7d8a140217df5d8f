"""The built-in cards, kept ready between runs: reading them is a good part of a `check`.

A stale, damaged or unwritable cache costs that time and nothing else.
"""

import hashlib
import io
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import Any

from pydantic import VERSION as PYDANTIC_VERSION

from sideout.core.cards import Card
from sideout.core.model import Model
from sideout.files.cache_folder import cache_folder

_PACKAGE = Path(__file__).parent.parent


def cached_cards(folder: Path, read: Callable[[], dict[str, Card]]) -> dict[str, Card]:
    """What `read` gives for the cards in `folder`, as long as they and the code are unchanged."""
    try:
        stamp = _stamp(folder)
    except OSError:  # A file went while it was listed.
        return read()
    # Unpickling may raise anything, and so may looking for a home folder where there is none.
    with suppress(Exception):
        checksum, _newline, content = _file(folder).read_bytes().partition(b"\n")
        if checksum == _checksum(stamp, content):
            return dict(_Unpickler(io.BytesIO(content)).load())
    cards = read()
    with suppress(Exception):
        _keep(cards, _file(folder), stamp)
    return cards


def _file(folder: Path) -> Path:
    return cache_folder() / "cards" / folder.name


def _stamp(folder: Path) -> bytes:
    """Changes with the cards and with the code that reads them."""
    parts: list[object] = [PYDANTIC_VERSION, sys.version]
    game = _PACKAGE / "games" / folder.name.replace("-", "_")
    for tree in (folder, _PACKAGE / "core", _PACKAGE / "files", game):
        for parent, subfolders, names in os.walk(tree):
            subfolders[:] = sorted(name for name in subfolders if name != "__pycache__")
            statuses = (os.stat(f"{parent}/{name}") for name in sorted(names))  # noqa: PTH116 (speed)
            parts += [parent, *((status.st_mtime_ns, status.st_size) for status in statuses)]
    return repr(parts).encode(errors="replace")


def _checksum(stamp: bytes, content: bytes) -> bytes:
    return hashlib.blake2b(stamp + content).hexdigest().encode()


def _keep(cards: dict[str, Card], file: Path, stamp: bytes) -> None:
    from sideout.files.writing import write_file

    _Pickler(output := io.BytesIO()).dump(cards)
    write_file(file, _checksum(stamp, output.getvalue()) + b"\n" + output.getvalue())


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """Some Pythons pickle an enum with `getattr`, which `_Unpickler` must not allow."""
        return (type(value), (value.value,)) if isinstance(value, Enum) else NotImplemented


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> type:
        """Our own models and words only: whoever can write in the cache cannot run code."""
        found = getattr(sys.modules.get(module), name, None)
        ours = module.startswith("sideout.")
        if ours and isinstance(found, type) and issubclass(found, Model | Enum):
            return found
        raise pickle.UnpicklingError(f"{module}.{name}")
