"""Reads the parts of a project file that tests look at."""


def layer_rows(level, key):
    """One layer of a level, as a list of rows of symbols."""
    return level[key]
