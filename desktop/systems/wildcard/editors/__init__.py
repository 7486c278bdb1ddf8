"""The deck builder, and the scene editor."""
