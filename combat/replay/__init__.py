"""Looking back at a battle with no database: its replay, causes and report."""
