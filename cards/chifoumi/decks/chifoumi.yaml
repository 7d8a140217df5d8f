format: 1
game: chifoumi
name: Chifoumi
language: fr
rules: {bonus: true}
deck:
  pierre: 12
  feuille: 12
  ciseaux: 12
  # Bonus
  bombe: 4
  puits: 4
  bougie: 4
