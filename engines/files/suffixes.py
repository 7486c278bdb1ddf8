"""The endings of Facedown's own files. The installers associate both with the app."""

SAVE = ".facedown"
SHARE = ".fdshare"
