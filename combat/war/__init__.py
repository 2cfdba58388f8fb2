"""The rules of a campaign: its records, its theatre and its days. They mirror a battle's."""
