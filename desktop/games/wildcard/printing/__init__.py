"""WildCard on paper."""
