"""Workloads that measure Echelon. Each prints JSON."""
