"""Start each notebook's Jupyter kernel by forking one process that has already imported the libraries.

A new interpreter takes seconds over those imports. A fork takes none, and is still a process of its own, so no notebook
sees what another has done. `conftest.py` uses `launch_kernel`, which runs this file as the process to be forked.
"""

import gc
import json
import os
import pkgutil
import signal
import subprocess
import sys
import warnings
from contextlib import suppress
from functools import cache
from importlib import import_module

import psutil
import pytest

LIBRARIES = [
    "ipykernel.kernelapp",
    "matplotlib.pyplot",
    "pandas.plotting._matplotlib",
    "sklearn.datasets",
    "sklearn.model_selection",
]


class Forked(psutil.Process):
    """A kernel's process, with the parts of `subprocess.Popen` that Jupyter uses."""

    stdin = stdout = stderr = None

    def poll(self) -> int | None:
        """Return None while the process runs."""
        return None if self.is_running() else 0


@cache
def _parent() -> subprocess.Popen:
    return subprocess.Popen([sys.executable, __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def launch_kernel(command: list[str], *, env: dict[str, str], cwd: str, **_: object) -> Forked:
    """Stand in for Jupyter's function of this name."""
    print(json.dumps([command[command.index("-f") :], env, cwd]), file=_parent().stdin, flush=True)
    if not (answer := _parent().stdout.readline()):
        pytest.exit(f"The package could not be imported. Run {__file__} to see why.")
    return Forked(int(answer))


def _import_everything() -> None:
    os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"
    for name in LIBRARIES:
        import_module(name)
    import_module("pandas").set_option("display.max_columns", 20)  # its default when it is imported in a notebook
    with warnings.catch_warnings():
        for category in DeprecationWarning, PendingDeprecationWarning, FutureWarning:
            warnings.filterwarnings("error", category=category, module="robust_embed")
        for module in pkgutil.walk_packages(import_module("robust_embed").__path__, "robust_embed."):
            import_module(module.name)
    import_module("numba").njit(lambda: 0)()  # the first compilation loads the compiler
    gc.freeze()


def _become_kernel(arguments: list[str], environment: dict[str, str], folder: str) -> None:
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for stream in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    os.environ.update(environment)
    os.chdir(folder)
    sys.path[0] = folder
    import_module("numpy").random.seed()
    # With this handle the kernel ends when the tests do, however they end.
    import_module("ipykernel.kernelapp").launch_new_instance(arguments, parent_handle=os.getppid())


if __name__ == "__main__":
    _import_everything()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that a finished kernel leaves no zombie
    with suppress(KeyboardInterrupt):
        for request in sys.stdin:
            if not (pid := os.fork()):
                _become_kernel(*json.loads(request))
                os._exit(0)
            os.setpgid(pid, pid)  # before Jupyter hears of it, since Jupyter ends a kernel by killing its whole group
            print(pid, flush=True)
