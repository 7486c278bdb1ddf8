"""Making and advancing heroes, and setting up a scene."""
