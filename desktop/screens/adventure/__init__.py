"""Running an adventure."""
