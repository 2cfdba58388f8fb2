"""Running Echelon: processes, pages, health, logs, metrics and backups."""
