"""T13 Ordeals, by CJ Moseley: playing cards become wounds, and defences wear them down."""
