"""File formats: scenarios, rosters, spreadsheets, exports, images and stored events."""
