"""How much input is accepted. Past a limit, the answer is a quick `file.limit` that names it."""

FILE_BYTES = 20_000_000
UNPACKED_BYTES = 200_000_000
NESTING = 50
VALUES = 1_000_000
CARDS = 10_000
PHOTO_PIXELS = 250_000_000
TEXT_LENGTH = 5_000
