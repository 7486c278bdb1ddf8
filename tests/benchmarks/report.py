"""What a benchmark found, as a section of docs/benchmarks.md."""

import os
import platform
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Report:
    method: str
    head: Sequence[str]
    rows: Sequence[Sequence[object]]


def share_cell(share, interval):
    return f"{share:.1%} ({interval[0]:.1%} to {interval[1]:.1%})"


def section_text(name, report):
    rule = "|---" * len(report.head) + "|"
    head, *rows = (f"| {' | '.join(map(str, row))} |" for row in (report.head, *report.rows))
    origin = f"Measured by `python -m tests.benchmarks {name}`, with {_hardware()}."
    return "\n\n".join([_wrapped(report.method), "\n".join([head, rule, *rows]), _wrapped(origin)])


def with_section(page, title, text):
    """The page with the text under one heading replaced. A new heading goes at the end."""
    old = re.search(rf"^## {re.escape(title)}\n.*?(?=\n## |\Z)", page, re.MULTILINE | re.DOTALL)
    new = f"## {title}\n\n{text}\n"
    return page[: old.start()] + new + page[old.end() :] if old else f"{page}\n{new}"


def _wrapped(text):
    return textwrap.fill(text, 100, break_on_hyphens=False)


def _hardware():
    """Linux only, like the figures of memory."""
    names = re.findall(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    processor = names[0] if names else platform.machine()
    cores = len(os.sched_getaffinity(0))
    return f"Python {platform.python_version()} on {cores} cores ({processor}) under Linux"
