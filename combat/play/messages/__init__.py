"""What is said to and by clients, and the notices between processes."""
