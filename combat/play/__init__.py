"""What people do with battles and campaigns, whether by socket, HTTP or worker."""
