"""Hold a tree against a schema, and turn pydantic's errors into problems that people can act on."""

from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from sideout.core.i18n import N_, _
from sideout.core.model import Model
from sideout.core.problems import Problem, error
from sideout.core.tree import Node
from sideout.core.values import Surroundings
from sideout.core.words import quote
from sideout.files.paths import OutsideError
from sideout.files.tables.grid import in_its_cell

Valid = TypeVar("Valid", bound=Model)

# By the start of pydantic's error type. The fields are those of its context.
_EXPECTATIONS = {
    "greater_than_equal": N_("{value} is too small. The least is {ge}."),
    "less_than_equal": N_("{value} is too large. The most is {le}."),
    "greater_than": N_("{value} is too small. It must be over {gt}."),
    "less_than": N_("{value} is too large. It must be under {lt}."),
    "int": N_("{value} is not a whole number."),
    "float": N_("{value} is not a number."),
    "finite_number": N_("{value} is not a number."),
    "bool": N_("{value} is not allowed. Use `true` or `false`."),
    "string_too_short": N_("It cannot be empty."),
    "string_too_long": N_("{value} is too long. The most is {max_length} characters."),
    "string_type": N_("{value} is not a text. Put quotes around it."),
    "too_short": N_("{value} has too few items. The least is {min_length}."),
    "too_long": N_("{value} has too many items. The most is {max_length}."),
    "literal_error": N_("{value} is not allowed. Use {expected}."),
    "tuple": N_("{value} is not a list, such as `[a, b]`."),
    "list": N_("{value} is not a list, such as `[a, b]`."),
    "dict": N_("{value} should be keys with their values, such as `key: value`."),
    "model": N_("{value} should be keys with their values, such as `key: value`."),
}


def validate(
    node: Node, model: type[Valid], problems: list[Problem], around: Surroundings | None = None
) -> Valid | None:
    """The model that a respelled `node` holds; or None, with every reason added to `problems`."""
    try:
        return model.model_validate(node.value, context=around)
    except ValidationError as invalid:
        problems.extend(problem_from(fault, node) for fault in invalid.errors(include_url=False))
        return None


def salvage(
    node: Node, model: type[Valid], problems: list[Problem], around: Surroundings | None = None
) -> Valid:
    """For a model of optional keys: the wrong ones are reported and take their defaults."""
    try:
        return model.model_validate(node.value, context=around)
    except ValidationError as invalid:
        faults = invalid.errors(include_url=False)
    problems.extend(problem_from(fault, node) for fault in faults)
    if not all(fault["loc"] for fault in faults):
        return model()
    wrong = {fault["loc"][0] for fault in faults}
    rest = {key: value for key, value in node.value.items() if key not in wrong}
    return validate(Node(rest, node.place), model, problems, around) or model()


def problem_from(fault: ErrorDetails, node: Node) -> Problem:
    steps = fault["loc"]
    place = node.place_of(*steps)
    keys = [step for step in steps if isinstance(step, str) and step[:1] not in "<["]
    if fault["type"] == "missing" and isinstance(steps[-1], str):
        return error("card.field", in_its_cell(_missing(steps[-1], node), place, *keys), place)
    cause = fault.get("ctx", {}).get("error")
    reason = str(cause) if cause else _expectation(fault)
    if steps[-1:] == ("[key]",):
        return error("card.field", reason, place)
    message = in_its_cell(reason, place, *keys)
    if keys and message == reason:
        message = _("{key}: {reason}", key=quote(keys[-1]), reason=reason)
    return error(
        "file.outside" if isinstance(cause, OutsideError) else "card.value", message, place
    )


def _missing(key: str, node: Node) -> str:
    if name := node.child("name"):
        return _("{name} has no {key}. Add it.", name=quote(name.value), key=quote(key))
    return _("{key} is missing. Add it.", key=quote(key))


def _expectation(fault: ErrorDetails) -> str:
    patterns = (text for start, text in _EXPECTATIONS.items() if fault["type"].startswith(start))
    pattern = next(patterns, N_("{value} is not allowed here."))
    if fault["type"] == "missing":
        pattern = N_("{value} has too few items.")
    return _(pattern, **{**fault.get("ctx", {}), "value": quote(fault["input"])})
