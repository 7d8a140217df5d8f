"""Benchmarks. `python -m benchmarks [TOPIC...]` runs them and prints Markdown tables."""
