"""Virtue-Walker, by BCGR_Wurth, as Facedown referees it."""
