"""Append-only streams of commits, and their snapshots."""
