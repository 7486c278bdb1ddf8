"""What a move calls something."""

from functools import cache

from engines.core.phrases import slug


@cache
def key_of(name: str) -> str:
    return slug(name) or "-".join(f"{ord(letter):x}" for letter in name)
