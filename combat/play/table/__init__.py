"""What people at a battle see and share: screens, chat, pings, pictures and the TV."""
