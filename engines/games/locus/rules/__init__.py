"""Locus's rules: state, moves, events, legality, flow, views and previews."""
