"""What the GM does to a battle: set it up, overrule it, change a roll, send a fight away."""
