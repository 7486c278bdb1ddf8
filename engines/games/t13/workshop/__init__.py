"""What a GM may set, rule on and score in T13."""
