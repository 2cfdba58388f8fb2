"""How creatures walk and vehicles drive."""
