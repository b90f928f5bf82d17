"""The one doctest runner, for pages and for docstrings."""

import doctest
import re
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from textwrap import indent
from typing import Any

from conf.checks.page import Block, Problem

PROMPT = re.compile(r"^\s*>>>", re.M)


def trimmed(output: str) -> str:
    """Output without the trailing space that an editor would strip."""
    return "\n".join(line.rstrip() for line in output.split("\n")).strip("\n")


def mismatch(code: str, shown: str, printed: str) -> str:
    shown, printed = (indent(trimmed(text) or "(nothing)", "    ") for text in (shown, printed))
    return f"{code.strip()}\n  the page shows\n{shown}\n  but it prints\n{printed}"


@contextmanager
def session() -> Iterator[None]:
    """Print as a fresh interpreter would, whatever the terminal or the page before did."""
    import numpy as np
    import pandas as pd

    options = {"width": 80, "max_columns": 20, "max_rows": 60, "precision": 6, "float_format": None}
    display: list[Any] = [
        part for name, value in options.items() for part in (f"display.{name}", value)
    ]
    with np.printoptions(), pd.option_context(*display), warnings.catch_warnings():
        warnings.simplefilter("always", UserWarning)
        warnings.showwarning = lambda text, category, *_: print(f"{category.__name__}: {text}")
        yield


class _Checker(doctest.OutputChecker):
    def check_output(self, want: str, got: str, optionflags: int) -> bool:
        return trimmed(want.replace("<BLANKLINE>", "")) == trimmed(got)


class _Runner(doctest.DocTestRunner):
    def __init__(self) -> None:
        super().__init__(_Checker(), verbose=False)
        self.found: list[tuple[int, str]] = []

    def report_failure(self, out: Any, test: Any, example: doctest.Example, got: str) -> None:
        got = re.sub(r"(?m)(?<=most recent call last\):\n)(^  .*\n)+", "...\n", got)
        shown = example.want.replace("<BLANKLINE>", "")
        self.found.append((example.lineno, mismatch(f">>> {example.source}", shown, got)))

    def report_unexpected_exception(
        self, out: Any, test: Any, example: doctest.Example, exc_info: Any
    ) -> None:
        error = "".join(traceback.format_exception_only(exc_info[1])).strip()
        self.found.append((example.lineno, f">>> {example.source.strip()}\n  raises {error}"))


def run(path: Path, block: Block, namespace: dict[str, Any]) -> list[Problem]:
    """Run a block's examples, leaving their variables in the namespace."""
    text = block.text
    if block.kind != "docstring":
        if not PROMPT.match(text):
            return [Problem(path, block.line, "start this block with >>>")]
        # On a page nothing but output stands between prompts, so a blank line is output too.
        text = re.sub(r"(?m)^ *$(?=\n+(?!>>>).)", "<BLANKLINE>", text)
    try:
        examples = doctest.DocTestParser().get_examples(text)
    except ValueError as error:
        return [Problem(path, block.line, f"not a doctest: {error}")]
    if len(examples) != len(PROMPT.findall(text)) or any(example.options for example in examples):
        message = "every >>> must run in full: remove `# doctest:` options and empty prompts"
        return [Problem(path, block.line, message)]
    test, runner = doctest.DocTest(examples, {}, path.stem, str(path), 0, text), _Runner()
    test.globs = namespace  # the constructor would copy it
    runner.run(test, clear_globs=False)
    return [Problem(path, block.line + offset, message) for offset, message in runner.found]
