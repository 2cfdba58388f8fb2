"""What a campaign holds: battles, library, survivors, house rules and the war room."""
