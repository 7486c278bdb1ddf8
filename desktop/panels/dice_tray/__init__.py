"""The dice tray, which any screen may hold."""
