"""Spare a short command the work that only a long-lived program gains from.

These are settings of the whole process, so `main` makes them and `import sideout` does not.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

# More than start-up makes, and none of those is garbage. The studio still gets its collections.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_PLUGIN_LOADER = "pydantic.plugin._loader"


@contextmanager
def quick_process() -> Iterator[None]:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    _skip_pydantic_plugins()
    yield
    # Otherwise the interpreter walks every object once more on its way out.
    gc.freeze()


def _skip_pydantic_plugins() -> None:
    """Even with PYDANTIC_DISABLE_PLUGINS, its loader imports forty modules to find nothing."""
    loader = ModuleType(_PLUGIN_LOADER)
    vars(loader)["get_plugins"] = tuple
    sys.modules.setdefault(_PLUGIN_LOADER, loader)
