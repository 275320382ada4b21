"""Run a command inside a notebook, as a shell would."""

import contextlib
import io
from typing import Any, NamedTuple

from robust_embed.cli.main import main


class Outcome(NamedTuple):
    """A command's exit status, and what it printed on each stream."""

    status: int
    summary: str
    errors: str


def run(*words: Any, status: int = 0) -> Outcome:
    """Run a command, and require its exit status."""
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(io.StringIO()) as errors:
        outcome = Outcome(main([str(word) for word in words]), out.getvalue(), errors.getvalue())
    assert outcome.status == status, outcome.errors
    return outcome
