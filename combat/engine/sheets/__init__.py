"""A game's own data in a battle (sheets, counters, house numbers): its checks and upgrades."""
