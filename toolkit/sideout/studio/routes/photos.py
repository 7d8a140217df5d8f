"""Photos: taking them in, and showing them small."""

from typing import Annotated

from pydantic import Field
from starlette.responses import Response

from sideout.files import photos
from sideout.files.writing import write_file
from sideout.studio import pictures, uploads
from sideout.studio.web import Answer, Question, get, post_file
from sideout.studio.workshop import Workshop

_MEDIA_TYPES = {".jpg": "image/jpeg", ".png": "image/png", ".svg": "image/svg+xml"}


class Upload(Question):
    name: str


def photo(workshop: Workshop, asked: Upload, content: bytes) -> Answer:
    folder = workshop.folder
    name = uploads.safe_name(asked.name, photos.PHOTO_SUFFIXES)
    with folder.scratch() as scratch:
        write_file(scratch / name, content)
        # Decoded whole and elsewhere: a picture that brings down its decoder costs one worker.
        workshop.painter.run(photos.inspect, scratch / name)
    with workshop.store.lock:
        return {"path": folder.name(uploads.keep_photo(folder, name, content))}


class Thumbnail(Question):
    path: str
    size: Annotated[int, Field(ge=16, le=1000)]


def thumbnail(workshop: Workshop, asked: Thumbnail) -> Response:
    """Never the file's own bytes: browsers do not read HEIC, and a drawing may hold a script."""
    small = workshop.painter.run(pictures.thumbnail, workshop.folder.path(asked.path), asked.size)
    # Long enough to redraw a screen, short enough to notice a photo that was replaced.
    keeping = {"Cache-Control": "private, max-age=60"}
    return Response(small.data, 200, keeping, _MEDIA_TYPES[small.suffix])


ROUTES = (post_file("/photo", photo, uploads.PHOTO_BYTES), get("/thumbnail", thumbnail))
