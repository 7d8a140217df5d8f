"""Change the open deck by the same edits as the command line, as one step that can be undone."""

from collections.abc import Callable

from sideout.core.document import Document
from sideout.files.editing import edited
from sideout.files.loader import load_text
from sideout.studio.views import deck_view
from sideout.studio.web import Answer, Change
from sideout.studio.workshop import Workshop

Edit = Callable[[str, Document], str]


def save(workshop: Workshop, asked: Change, *edits: Edit) -> Answer:
    """Each edit gets the text that the one before it left, and the document that it loads as."""
    path = workshop.folder.yaml_path(asked.file)

    def apply(text: str) -> str:
        # The store writes nothing unless the file stays as the page saw it, so this is that text.
        loaded, document = text, workshop.folder.document(asked.file)
        for edit in edits:
            if text != loaded:
                loaded, document = text, load_text(text, path, within=workshop.folder.root)
            text = edit(text, document)
        return text

    workshop.store.edit(path, asked.version, lambda content: edited(content, apply))
    return {"deck": deck_view(workshop, asked.file)}
