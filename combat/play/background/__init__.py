"""What goes on with nobody at the table: workers' results, odds and timers."""
