"""Design, check, print and play volleyball card games."""

__version__ = "0.1.0"
