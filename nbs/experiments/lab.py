"""Stored tables for the experiments: read them, remake them, and check a slice of them."""

import inspect
import os
import platform
import subprocess
import textwrap
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from robust_embed.core.files import replacing

RESULTS = Path(__file__).parent / "results"


def grid(**choices: Iterable[Any]) -> list[dict[str, Any]]:
    """Return every combination of the choices."""
    return [dict(zip(choices, values)) for values in product(*choices.values())]


def _provenance() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    names = [line for line in cpuinfo.read_text().splitlines() if "model name" in line] if cpuinfo.exists() else []
    processor = names[0].partition(": ")[2] if names else platform.processor()
    packages = ", ".join(f"{name} {version(name)}" for name in ("numpy", "scipy", "scikit-learn", "numba"))
    commit = subprocess.check_output(["git", "rev-parse", "--short", "HEAD"], cwd=RESULTS, text=True).strip()
    machine = f"{processor}, {os.cpu_count()} cores, {platform.system()}"
    return f"# {machine}; Python {platform.python_version()}, {packages}; work after commit {commit}\n"


def _read(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, skiprows=1) if path.exists() else pd.DataFrame()


def _write(table: pd.DataFrame, path: Path) -> None:
    with replacing(path) as draft:
        draft.write_text(_provenance() + table.to_csv(index=False, float_format="%.5g", lineterminator="\n"), "utf-8")


def rows_of(table: pd.DataFrame, **case: Any) -> pd.DataFrame:
    """Return the rows of a table that match a case."""
    return table[(table[list(case)] == pd.Series(case, dtype=object)).all(axis=1)] if len(table) else table


def stored(name: str, measure: Callable[..., Any], cases: list[dict[str, Any]]) -> pd.DataFrame:
    """Return ``results/<name>.csv``, after measuring it again if ``rerun.py`` is running the notebook.

    Parameters
    ----------
    name : str
        The table's name.
    measure : callable
        Takes a case as keywords, and returns a dict of results or a list of them.
    cases : list of dict
        What the table must hold.

    Returns
    -------
    pandas.DataFrame
    """
    path, partial = RESULTS / f"{name}.csv", RESULTS / "run.partial" / f"{name}.csv"
    if mode := os.environ.get("ROBUST_EMBED_RERUN"):
        table = _read(partial if partial.exists() or mode != "missing" else path)
        for case in cases:
            if rows_of(table, **case).empty:
                results = measure(**case)
                rows = [case | row for row in (results if isinstance(results, list) else [results])]
                table = pd.concat([table, pd.DataFrame(rows)], ignore_index=True)
                _write(table, partial)
        if partial.exists():
            _write(table, path)
            partial.unlink()
    table = _read(path)
    parts = [rows_of(table, **case) for case in cases]
    if absent := [case for case, part in zip(cases, parts) if part.empty]:
        raise LookupError(f"{path.name} lacks {absent[0]}. Run rerun.py with --missing.")
    return pd.concat(parts, ignore_index=True)


def assert_fresh(table: pd.DataFrame, measure: Callable[..., Any], column: str, tolerance: float, **case: Any) -> None:
    """Measure one case again, and require one column to agree with the stored table."""
    results = measure(**case)
    fresh = [row[column] for row in (results if isinstance(results, list) else [results])]
    np.testing.assert_allclose(fresh, rows_of(table, **case)[column], atol=tolerance, err_msg=f"stale: {case}")


def read(name: str) -> pd.DataFrame:
    """Return a table that another notebook made."""
    return pd.read_csv(RESULTS / f"{name}.csv", skiprows=1)


def blanked(table: pd.DataFrame) -> pd.DataFrame:
    """Return a table for display, with its missing values left empty."""
    return table.astype(object).where(table.notna(), "")


def unstacked(table: pd.Series | pd.DataFrame) -> pd.DataFrame:
    """Move the index's last level to the columns, in order. In pandas 2.2, ``unstack(sort=False)`` misplaces values."""
    wide, last = table.unstack().reindex(table.index.droplevel(-1).unique()), table.index.unique(-1)
    return wide.reindex(columns=last if table.ndim == 1 else pd.MultiIndex.from_product([table.columns, last]))


@contextmanager
def edited(function: Any, old: str, new: str) -> Iterator[None]:
    """Replace a piece of a function's source for a while, so that an ablation can turn a rule off."""
    function = getattr(function, "__func__", function)
    source, code, namespace = textwrap.dedent(inspect.getsource(function)), function.__code__, {}
    assert source.count(old) == 1, (function, old)
    exec(source.replace(old, new), function.__globals__, namespace)
    function.__code__ = getattr(namespace[code.co_name], "__func__", namespace[code.co_name]).__code__
    try:
        yield
    finally:
        function.__code__ = code
