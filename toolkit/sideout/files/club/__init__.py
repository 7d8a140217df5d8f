"""A club's roster and photos become decks."""
