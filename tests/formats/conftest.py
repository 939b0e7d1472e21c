from importing import load, refuse  # noqa: F401
from workshop import workshop  # noqa: F401
