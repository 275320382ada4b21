"""Run the notebooks as the test suite, against the exported package."""

import hashlib
import os
import re
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from jupyter_client.provisioning import local_provisioner

from nbs.checks.forking import launch_kernel

MODULE = re.compile(r"^#\s*\|\s*default_exp\s+(\S+)", re.MULTILINE)
EXPORTED = re.compile(r"^#\s*\|\s*export[is]?\s*$", re.MULTILINE)
NEEDS = re.compile(r"^# needs data: (.+)$", re.MULTILINE)
NEEDS_TOOL = re.compile(r"^# needs: (.+)$", re.MULTILINE)
TOOLS = {
    "vision extra": lambda: find_spec("torch") and find_spec("transformers"),
    "sentence model": lambda: can_open("sentence-transformers/all-MiniLM-L6-v2"),
    "vision model": lambda: can_open("facebook/dinov2-small"),
    "chromium": lambda: shutil.which("chromium"),
}
# A library blames its caller for a deprecated call, so this fails the package and its notebooks, and nothing else.
STRICT_WARNINGS = """
for _category in DeprecationWarning, PendingDeprecationWarning, FutureWarning:
    __import__("warnings").filterwarnings("error", category=_category, module="robust_embed.*|__main__")
"""
# Figures are drawn, to show that they can be, but once and coarsely, since nobody sees them.
COARSE_FIGURES = """
get_ipython().run_line_magic("config", "InlineBackend.print_figure_kwargs = {'bbox_inches': None, 'dpi': 30}")
"""
# These print what they read from stored tables, so every output is compared. Elsewhere a cell asks for it in a comment.
COMPARED = ("nbs/experiments/", "nbs/book/00_start/03_results", "nbs/guide/cost", "nbs/guide/parameters")
# One worker compiles the kernels while the others run notebooks that need none. The long checks follow, so that all
# workers end together.
FIRST = ("nbs/checks/estimators", "nbs/book/08", "nbs/book/09", "nbs/book/06", "nbs/book/12", "nbs/checks/")


def is_present(name):
    """Look for a benchmark's file, or for a path in the data folder."""
    from robust_embed.datasets.benchmarks import SOURCES, data_folder  # only the workers need these slow imports

    return (data_folder() / (SOURCES[name].file if name in SOURCES else name)).exists()


def can_open(model):
    """Tell whether a pretrained model is in the hub's cache, or ROBUST_EMBED_DOWNLOAD_MODELS=1 lets it be fetched."""
    if not TOOLS["vision extra"]():
        return False
    from huggingface_hub import try_to_load_from_cache

    is_cached = isinstance(try_to_load_from_cache(model, "model.safetensors"), str)
    return is_cached or os.environ.get("ROBUST_EMBED_DOWNLOAD_MODELS") == "1"


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail the run if any cell is skipped")


def numba_cache(config):
    """Return a folder for compiled code. numba misses a change in a kernel's callee, so any change takes a new one."""
    sources = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("robust_embed/*/*.py"))]
    key = hashlib.sha256(b"".join(text for text in sources if re.search(rb"@kernel|def kernel\(", text))).hexdigest()
    caches = config.cache.mkdir("numba")
    for stale in set(caches.iterdir()) - {caches / key[:16]}:
        shutil.rmtree(stale, ignore_errors=True)
    return caches / key[:16]


@pytest.hookimpl(trylast=True)
def pytest_configure(config):
    if sys.platform == "linux":  # Windows cannot fork, and on macOS it is unsafe
        local_provisioner.launch_kernel = launch_kernel
    if hasattr(config, "workerinput"):
        return
    os.environ["NUMBA_CACHE_DIR"] = str(numba_cache(config))
    # Notebooks run side by side; those that test threads raise the limit themselves.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
    os.environ.pop("ROBUST_EMBED_RERUN", None)


def pytest_collectstart(collector):
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "stderr")  # a table's plain text is compared instead


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [not item.nodeid.startswith(prefix) for prefix in FIRST])
    for item in items:
        cell = getattr(item, "cell", None)
        if cell is None:
            continue
        cell.execution_count = 1  # nbval takes the null that nbdev_clean leaves for "never run"
        if item.nodeid.startswith(COMPARED):
            item.options["check"] = True
        if EXPORTED.search(cell.source):
            module = MODULE.search("\n".join(other.source for other in item.parent.nb.cells))[1]
            cell.source = (
                f"import robust_embed.{module} as _exported\n"
                "globals().update({k: v for k, v in vars(_exported).items() if not k.startswith('__')})"
            )
        if (tool := NEEDS_TOOL.search(cell.source)) and not TOOLS[tool[1]]():
            item.add_marker(pytest.mark.skip(reason=f"needs {tool[1]}"))
        if needs := NEEDS.search(cell.source):
            absent = [name for name in needs[1].split(", ") if not is_present(name)]
            if absent:
                item.add_marker(pytest.mark.skip(reason=f"absent from ROBUST_EMBED_DATA: {', '.join(absent)}"))
        if cell.source.endswith(";"):
            cell.source += "\npass"  # under nbval a semicolon does not hide the last value
        cell.source = STRICT_WARNINGS + COARSE_FIGURES * (item.cell_num == 0) + cell.source


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("no_skips") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\n--no-skips: some cells were skipped", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
