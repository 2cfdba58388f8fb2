"""The export file of a battle or a campaign."""
