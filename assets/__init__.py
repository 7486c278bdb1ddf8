"""Content, art and rule pages, as data files."""

from importlib import resources


def read_text(path: str) -> str:
    return resources.files(__name__).joinpath(path).read_text(encoding="utf-8")


def list_folder(path: str) -> list[str]:
    """The paths of a folder's files, in name order."""
    return sorted(
        f"{path}/{entry.name}" for entry in resources.files(__name__).joinpath(path).iterdir()
    )
