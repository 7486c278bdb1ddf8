"""The version of Facedown."""

__version__ = "0.1.0"
