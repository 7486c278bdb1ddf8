"""Many games at once, on worker processes: simulations, forecasts and balancing."""
