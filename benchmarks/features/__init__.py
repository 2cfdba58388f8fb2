"""Single features through each interface, at the usual size and ten times it."""
