"""The web page: a local server that shows what the rest of the toolkit computes."""
