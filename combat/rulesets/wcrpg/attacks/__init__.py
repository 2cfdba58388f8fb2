"""An attack from start to end: choosing a weapon, firing it, hitting, and the damage done."""
