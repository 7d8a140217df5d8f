"""From what people save to validated models, each value with its file and line; and back."""
