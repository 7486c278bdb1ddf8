"""One game from its first move to its last: its history, its log, undo and redo."""
