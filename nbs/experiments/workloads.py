"""Synthetic data of any size, for the benchmarks of time and memory."""

from pathlib import Path
from typing import Any

import numpy as np
import scipy.sparse as sp


def blobs(
    n: int, m: int, n_classes: int, spread: float, wrong: float = 0.1
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return non-negative rows around random centres, their classes, and labels of which a share is wrong."""
    rng = np.random.default_rng(0)
    y, centres = rng.permutation(n) % n_classes, rng.standard_normal((n_classes, m), np.float32)
    X = rng.standard_normal((n, m), np.float32)
    X *= spread
    for number, centre in enumerate(centres):  # one class at a time, so that no second array of this size is made
        X[y == number] += centre
    X -= X.min()
    return X, y, np.where(rng.random(n) < wrong, (y + rng.integers(1, n_classes, n)) % n_classes, y)


def term_counts(n: int = 10_000, m: int = 30_000) -> tuple[sp.csr_array, np.ndarray]:
    """Return documents of 150 words from ten topics, and each one's topic."""
    rng, y = np.random.default_rng(0), np.arange(n) % 10
    topics = np.cumsum(rng.dirichlet(np.full(m, 0.02), 10), axis=1)
    words = np.concatenate([np.searchsorted(topics[topic, :-1], rng.random(150)) for topic in y])
    return sp.csr_array((np.ones(len(words)), (np.repeat(np.arange(n), 150), words)), (n, m)), y


def read_by_workers(path: Path, chunk_rows: int) -> Any:
    """Return a dask array whose chunks are read from a .npy file by whichever worker needs them."""
    import dask
    import dask.array as da

    whole = np.load(path, mmap_mode="r")
    read = dask.delayed(lambda rows: np.array(np.load(path, mmap_mode="r")[rows]))
    parts = [slice(start, start + chunk_rows) for start in range(0, len(whole), chunk_rows)]
    return da.concatenate([da.from_delayed(read(rows), whole[rows].shape, whole.dtype) for rows in parts])
