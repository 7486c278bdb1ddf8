"""Keys by the names that this platform's keyboard gives them."""

import re
import sys

_ON_MACOS = {"Ctrl": "Command", "Alt": "Option"}


def with_native_keys(text: str) -> str:
    """On macOS, Qt takes the Command key for Ctrl."""
    if sys.platform == "darwin":
        return re.sub(r"\b(Ctrl|Alt)\b", lambda key: _ON_MACOS[key[0]], text)
    return text
