"""A folder for each refereed game. All five have the same layout."""
