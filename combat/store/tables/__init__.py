"""The Django models."""
