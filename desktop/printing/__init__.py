"""Print-and-play: cards, sheets and game-night packs as PDF, and the log as Markdown."""
