"""A game's log as Markdown."""

import re
from collections.abc import Iterable

from engines.core.log import LogLine, Tone

_FORMS = {Tone.HEADING: "## {}", Tone.STORY: "> {}", Tone.QUIET: "*{}*", Tone.RULING: "**{}**"}


def transcript(title: str, lines: Iterable[LogLine]) -> str:
    """It tells what the lines tell, so their viewer's secrets and nobody else's."""
    told = (_FORMS.get(line.tone, "{}").format(_plain(line.text)) for line in lines if line.text)
    return "\n\n".join([f"# {_plain(title)}", *told]) + "\n"


def _plain(text: str) -> str:
    escaped = re.sub(r"[\\`*_\[\]<>#|~&$]|^[-+=]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)
