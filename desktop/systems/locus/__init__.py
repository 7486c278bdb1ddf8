"""Locus at the table."""
