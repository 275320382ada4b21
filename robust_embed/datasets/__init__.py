"""Your files, the benchmark sets and synthetic data. The modules below this one are internal."""

from .benchmarks import fetch
from .files import load
from .benchmarks import make_subspaces

__all__ = ["fetch", "load", "make_subspaces"]
