"""What the commands that play have in common, and the game in the terminal."""
