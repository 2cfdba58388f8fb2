"""What units can do to each other, and what they choose to: for the computer and Simple Combat."""
