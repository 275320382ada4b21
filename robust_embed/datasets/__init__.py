"""Your files, the benchmark sets and synthetic data. The modules below this one are internal."""

from .benchmarks import fetch
from .correction import fix
from .files import load
from .benchmarks import make_subspaces

__all__ = ["fetch", "fix", "load", "make_subspaces"]
