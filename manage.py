#!/usr/bin/env python
"""In a checkout, `python manage.py X` is what `echelon X` is once installed."""

from config.cli import main

if __name__ == "__main__":
    main()
