"""The HTTP routes, a module for each subject. They leave all writing to `play`."""
