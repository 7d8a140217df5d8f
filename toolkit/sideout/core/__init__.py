"""What every game and every front door shares: problems, cards, decks, translations."""
