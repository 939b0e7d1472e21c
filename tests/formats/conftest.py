from importing import load, refuse  # noqa: F401
