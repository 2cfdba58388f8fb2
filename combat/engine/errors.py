"""The one way in which the engine says no."""


class Refused(Exception):
    """Something that the rules do not allow. The message names the cause, for people to read."""
