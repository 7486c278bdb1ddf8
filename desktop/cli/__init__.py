"""The commands. Qt is imported only by those that draw."""
