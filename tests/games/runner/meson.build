# The rulebook, and both engines held to it.
