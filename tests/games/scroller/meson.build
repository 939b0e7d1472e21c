# The scroller's rulebook, packing and checks, and both engines held to the rulebook.
