"""Who may do what: rights, seats and invitations."""
