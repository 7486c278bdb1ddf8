"""Quests: a run of scenes across a small map, with a reward for each win."""
