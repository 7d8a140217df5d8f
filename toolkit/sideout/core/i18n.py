"""Translations. The language is set for a block of code, so one process can speak both."""

import gettext
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("fr", "en")
LOCALE = Path(__file__).parent.parent / "locale"

_language: ContextVar[str] = ContextVar("language", default="en")


def current_language() -> str:
    return _language.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def _catalog(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    with (LOCALE / f"{language}.mo").open("rb") as compiled:
        return gettext.GNUTranslations(compiled)


def _(message: str, /, **fields: object) -> str:
    """Translate `message`, then fill in its `{fields}`."""
    translated = _catalog(_language.get()).gettext(message) if message else ""
    return translated.format(**fields) if fields else translated


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Like `_`, in the form that fits `count`, which is also the field `{count}`."""
    translated = _catalog(_language.get()).ngettext(singular, plural, count)
    return translated.format(count=count, **fields)


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """Like `_`, for a word whose translation depends on where it stands."""
    translated = _catalog(_language.get()).pgettext(context, message)
    return translated.format(**fields) if fields else translated


def N_(message: str) -> str:  # noqa: N802 (gettext's usual name)
    """Mark `message` for the catalogue; whoever shows it translates it."""
    return message


def all_of(items: Iterable[object]) -> str:
    """`a, b and c`."""
    return _series(items, N_("{head} and {last}"))


def some_of(items: Sequence[object], most: int = 12) -> str:
    """`a, b and 3 others`."""
    more = len(items) - most
    rest = [ngettext("{count} other", "{count} others", more)] if more > 0 else []
    return all_of([*items[:most], *rest])


def one_of(items: Iterable[object]) -> str:
    """`a, b or c`."""
    return _series(items, N_("{head} or {last}"))


def _series(items: Iterable[object], pattern: str) -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return _(pattern, head=", ".join(words[:-1]), last=words[-1])
