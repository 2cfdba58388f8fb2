class CannotProceed(Exception):
    """Something that the operator can put right; the message says what."""
