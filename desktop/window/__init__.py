"""The main window, and what it does about files and faults."""
