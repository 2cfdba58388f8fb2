"""Map files from other programs, read into deck plans."""
