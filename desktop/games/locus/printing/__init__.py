"""Locus on paper."""
