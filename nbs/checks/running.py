"""Run a command inside a notebook, as a shell would."""

import contextlib
import io
import re
from typing import Any, NamedTuple

from robust_embed.cli.commands import result_names
from robust_embed.cli.main import main, parser


class Outcome(NamedTuple):
    """A command's exit status, and what it printed on each stream."""

    status: int
    summary: str
    errors: str


def run(*words: Any, status: int = 0) -> Outcome:
    """Run a command, require its exit status, and require that it foresaw the names of its files."""
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(io.StringIO()) as errors:
        outcome = Outcome(main([str(word) for word in words]), out.getvalue(), errors.getvalue())
    assert outcome.status == status, outcome.errors
    if (written := re.search(r"^Wrote (.+?) in ", outcome.summary, re.MULTILINE)) and words[0] not in ("apply", "fix"):
        assert set(written[1].split(", ")) <= set(result_names(parser().parse_args(map(str, words))))
    return outcome
