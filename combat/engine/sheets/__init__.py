"""A game's data in a battle (sheets, counters, house numbers): reading, upgrading and using it."""
