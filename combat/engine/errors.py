"""How the engine says no."""


class Refused(Exception):
    """Something that the rules do not allow. The message names the cause, for people to read."""


class Impossible(Refused):
    """An action that this unit could not take wherever it stood, so that menus leave it out."""
