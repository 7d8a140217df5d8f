"""Limits on what a template may use. Past them all, the parent stops the whole worker."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType
from typing import Any

from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

WORKER_BYTES = 800_000_000
PHOTO_BYTES = 6_000_000_000
OUTPUT_CHARACTERS = 5_000_000
_STEPS = 2_000_000
_SECONDS = 10
_POWER_BITS = 10_000


class RunawayError(Exception):
    """A template does too much."""


class Sandbox(SandboxedEnvironment):
    """Jinja's sandbox, which also refuses to build a huge value in one step."""

    intercepted_binops = frozenset({"*", "**"})

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            if isinstance(left, int) and abs(left.bit_length() * right) > _POWER_BITS:
                raise RunawayError
        else:
            for items, times in ((left, right), (right, left)):
                if isinstance(items, str | list | tuple) and len(items) * times > OUTPUT_CHARACTERS:
                    raise RunawayError
        return super().call_binop(context, operator, left, right)


@contextmanager
def step_limit() -> Iterator[None]:
    """Raise `RunawayError` on the line of a template that has run for too long."""
    steps, deadline = _STEPS, time.monotonic() + _SECONDS

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal steps
        if event == "call" and "__jinja_template__" not in frame.f_globals:
            return None
        steps -= 1
        if steps < 0 or (steps < _STEPS - 1000 and time.monotonic() > deadline):
            raise RunawayError
        return count

    previous = sys.gettrace()
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(previous)


@contextmanager
def memory_limit(most: int) -> Iterator[None]:
    """Raise `MemoryError` past this many bytes, on the systems that can."""
    if sys.platform == "win32":
        yield
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_DATA, (most, hard))
    try:
        yield
    finally:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
