"""Clocks and a memory gauge for the benchmarks."""

import gc
import os
import pkgutil
import re
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from joblib.externals.loky import ProcessPoolExecutor


def fastest(task: Callable[[], Any], repeats: int = 3) -> tuple[float, Any]:
    """Return the shortest of several timings of a task, in seconds, and its last result."""
    timings = []
    for _ in range(repeats):
        start = time.perf_counter()
        result = task()
        timings.append(time.perf_counter() - start)
    return min(timings), result


def product_rate(dtype: Any) -> float:
    """Return the rate at which the BLAS multiplies large square matrices, in billions of operations a second."""
    A, B = np.random.default_rng(0).random((2, 2000, 2000), dtype)
    return 2 * len(A) ** 3 / fastest(lambda: A @ B, 5)[0] / 1e9


@contextmanager
def stopwatch(**functions: str) -> Iterator[dict[str, float]]:
    """Add up the seconds spent in the package's functions, each given by the path through which it is called."""
    seconds = dict.fromkeys(functions, 0.0)

    def timed(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            elapsed, result = fastest(lambda: function(*arguments, **options), 1)
            seconds[name] += elapsed
            return result

        return call

    with ExitStack() as stack:
        for name, path in functions.items():
            stack.enter_context(
                patch(f"robust_embed.{path}", timed(name, pkgutil.resolve_name(f"robust_embed.{path}")))
            )
        yield seconds


def alone(task: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """Run a task in a new process, and add that process's peak resident memory to its results. Needs Linux."""

    def gauged() -> dict[str, Any]:
        results = task()
        return results | {"GiB": int(re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[0]) / 2**20}

    with ProcessPoolExecutor(1, env={"PYTHONPATH": str(Path(__file__).parent)}) as pool:
        return pool.submit(gauged).result()


def slope(sizes: Any, costs: Any) -> float:
    """Return the slope of a line through the logarithms."""
    return float(np.polyfit(np.log(sizes), np.log(costs), 1)[0])


def allocated(task: Callable[[], Any]) -> float:
    """Return the most that a task has allocated at one time, in GiB. The pages of mapped files do not count."""
    gc.collect()
    tracemalloc.start()
    try:
        task()
        return tracemalloc.get_traced_memory()[1] / 2**30
    finally:
        tracemalloc.stop()


def least_limit(task: Callable[[], Any]) -> float:
    """Return the least limit on memory, in GiB, under which a task is not refused. The task runs to its end once."""
    limit = 0.0
    while True:
        try:
            with patch.dict(os.environ, ROBUST_EMBED_MAX_MEMORY_GIB=str(1.01 * limit)):  # the message is rounded
                task()
            return limit
        except ValueError as refusal:
            if not (stated := re.search(r"would need at least (\S+) GiB", str(refusal))):
                raise
            limit = float(stated[1])
