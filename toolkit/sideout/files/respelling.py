"""Turn the keys that people write (`Nom`, `petit jeu`) into the schemas' own, before validation."""

from functools import cache
from typing import Any, get_args, get_origin

from sideout.core.i18n import _, one_of
from sideout.core.model import Model, keys_by_spelling
from sideout.core.problems import Place, Problem, error
from sideout.core.tree import LinedDict, LinedList, Node, line_in
from sideout.core.words import nearest, quote
from sideout.files.yaml_reader import repeated_key


class Respeller:
    """Copies a tree with English keys. Blank values are dropped, and unknown keys reported."""

    def __init__(self, problems: list[Problem], file: str | None) -> None:
        self._problems = problems
        self._file = file

    def mapping(self, written: dict[Any, Any], model: type[Model]) -> LinedDict:
        respelled = LinedDict()
        annotations = _annotations(model)
        for word, value in written.items():
            line = line_in(written, word)
            key = word if word in annotations else model.key_for(str(word))
            if key is None:
                known = {**keys_by_spelling(model), **{key: key for key in annotations}}
                self._problems.append(unknown_key(str(word), known, Place(self._file, line)))
            elif key in respelled:
                first = respelled.lines.get(key)
                self._problems.append(repeated_key(word, first, Place(self._file, line)))
            elif value is not None:
                respelled.put(key, self._value(value, annotations[key]), line)
        return respelled

    def _value(self, value: Any, annotation: Any) -> Any:
        if not isinstance(value, dict | list):
            return value
        models, free_keys = _models_in(annotation)
        if not models:
            return value
        if isinstance(value, list):
            items = LinedList()
            for index, item in enumerate(value):
                items.put(self._value(item, annotation), line_in(value, index))
            return items
        if not free_keys:
            return self._closest(value, models)
        entries = LinedDict()
        for key, entry in value.items():
            respelled = self._closest(entry, models) if isinstance(entry, dict) else entry
            entries.put(key, respelled, line_in(value, key))
        return entries

    def _closest(self, written: dict[Any, Any], models: tuple[type[Model], ...]) -> LinedDict:
        if len(models) == 1:
            return self.mapping(written, models[0])
        model = max(models, key=lambda m: sum(bool(m.key_for(str(word))) for word in written))
        return self.mapping(written, model)


def respell(node: Node, model: type[Model], problems: list[Problem]) -> Node:
    if not isinstance(node.value, dict):
        return node
    return Node(Respeller(problems, node.place.file).mapping(node.value, model), node.place)


def unknown_key(word: str, keys: dict[str, str], place: Place) -> Problem:
    """`keys` maps each accepted spelling to its English key."""
    message = _("{key} is not a known key.", key=quote(word))
    if match := nearest(word, keys):
        advice = _("Did you mean {word}?", word=quote(match))
    else:
        advice = _("Use {allowed}.", allowed=one_of(map(quote, dict.fromkeys(keys.values()))))
    return error("card.field", f"{message} {advice}", place)


@cache
def _annotations(model: type[Model]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


_MODELS_IN: dict[int, tuple[Any, tuple[tuple[type[Model], ...], bool]]] = {}


def _models_in(annotation: Any) -> tuple[tuple[type[Model], ...], bool]:
    """The models that an annotation holds, and whether they are the values of a dict."""
    # By identity: an annotation may hold constraints that cannot be hashed.
    if id(annotation) not in _MODELS_IN:
        _MODELS_IN[id(annotation)] = annotation, _search(annotation)
    return _MODELS_IN[id(annotation)][1]


def _search(annotation: Any) -> tuple[tuple[type[Model], ...], bool]:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return (annotation,), False
    found = [_search(argument) for argument in get_args(annotation)]
    models = tuple(model for inner, _free in found for model in inner)
    free_keys = get_origin(annotation) is dict or any(free for inner, free in found if inner)
    return models, free_keys
