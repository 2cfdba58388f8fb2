"""What those at a craft's posts do besides moving and firing. Each game brings its own rolls."""
