"""Run a page's R blocks in real R and compare what they print."""

import os
import re
import subprocess
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from conf.checks.doctests import mismatch, trimmed
from conf.checks.page import Page, Problem

_COMMAND = re.compile(r"^(> .*(?:\n\+(?: .*)?$)*)((?:\n(?!> ).*)*)", re.M)
_NEXT = "<<next>>\n"
_SETUP = "options(warn = 1, width = 80, device = function(...) grDevices::pdf(NULL))"
_ENVIRONMENT = {"RGL_USE_NULL": "TRUE", "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}


def check(page: Page) -> Iterator[Problem]:
    commands = []
    for block in page.of("rconsole"):
        if not block.text.startswith("> "):
            yield Problem(page.path, block.line, "start this block with R's prompt, `> `")
        commands += [(block.line_at(m.start()), m[1], m[2]) for m in _COMMAND.finditer(block.text)]
    if not commands:
        return
    outputs = _run(tuple(re.sub(r"(?m)^[>+] ?", "", code) for _, code, _ in commands))
    # Each command that ends leaves a mark, so output after the last mark is R's error.
    for (line, code, shown), printed in zip(commands, outputs[:-1], strict=False):
        if trimmed(shown) != trimmed(printed):
            yield Problem(page.path, line, mismatch(code, shown, printed))
    if len(outputs) <= len(commands):
        line, code, _ = commands[len(outputs) - 1]
        yield Problem(page.path, line, f"{code}\n  stops R: {trimmed(outputs[-1])}")


@cache  # twin pages have the same code
def _run(commands: tuple[str, ...]) -> list[str]:
    script = _SETUP + "".join(f'\n{command}\ncat("{_NEXT}")' for command in commands) + "\n"
    with TemporaryDirectory() as folder:
        path = Path(folder, "page.R")
        path.write_text(script, encoding="utf-8")
        result = subprocess.run(
            ["Rscript", "--vanilla", path],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | _ENVIRONMENT,
        )
    return result.stdout.split(_NEXT)
