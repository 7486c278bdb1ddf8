"""A folder for each refereed game: its table, art, editors and printing."""
