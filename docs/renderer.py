"""Show whole numpydoc docstrings on the site. nbdev's own renderer keeps only their first paragraphs."""

import inspect
import re
from typing import Any

SECTION = re.compile(r"^(\w[\w ]*)\n-{3,}\n", re.MULTILINE)
ENTRY = re.compile(r"^(\S.*)\n?((?: +.*\n?)*)", re.MULTILINE)


def _table(title: str, body: str) -> str:
    lines = [f"| {title} | |", "|:--|:---|"]
    for heading, text in ENTRY.findall(body):
        name, _, kind = heading.partition(" : ")
        cells = f"`{name}`<br>{kind}", " ".join(text.split())
        lines.append("| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |")
    return "\n".join(lines)


class Numpydoc:
    """A function's or a class's name, its description, and a table for each section of its docstring."""

    def __init__(self, sym: Any, name: str | None = None, title_level: int = 3, **_: Any) -> None:
        self.symbol, self.title_level = getattr(sym, "py_func", sym), title_level
        self.name = name or self.symbol.__qualname__

    def _describe(self, symbol: Any, name: str, level: int) -> str:
        summary, *sections = SECTION.split(inspect.cleandoc(symbol.__doc__ or ""))
        parameters = inspect.signature(symbol).parameters.values()
        bare = inspect.Signature([p.replace(annotation=p.empty) for p in parameters if p.name not in ("self", "cls")])
        tables = map(_table, sections[::2], sections[1::2])
        return "\n\n".join([f"{'#' * level} {name}", f"```python\n{name}{bare}\n```", summary, *tables])

    def _repr_markdown_(self) -> str:
        parts = [self._describe(self.symbol, self.name, self.title_level)]
        if inspect.isclass(self.symbol):
            for name, method in inspect.getmembers(self.symbol, inspect.isfunction):
                own = inspect.unwrap(method).__module__.startswith(("robust_embed", "__main__"))
                if own and not name.startswith("_") and SECTION.search(inspect.getdoc(method) or ""):
                    parts.append(self._describe(method, f"{self.name}.{name}", self.title_level + 1))
        return "\n\n".join(parts)
