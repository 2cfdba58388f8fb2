"""A round: who acts and when, what they may do, and how a fight ends."""
