"""The rows that change in a write's transaction: summary, jobs, deadline, reminders and parts."""
