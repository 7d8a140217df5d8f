# The Attack pile. International, with its three dice, is published; the others are ours.
format: 1
game: ziiip
cards:
  - id: attaque-loisir
    kind: attack
    name: Loisir
    dice: 1
    flavour: C’était une feinte. Si, si.
    translations:
      en: {name: Casual, flavour: "It was a tip. Honest."}

  - id: attaque-regional
    kind: attack
    name: Régional
    dice: 2
    reroll: highest
    flavour: Beaucoup d’élan, un peu de ballon.
    translations:
      en: {name: Regional, flavour: "Plenty of run-up, a little ball."}

  - id: attaque-national
    kind: attack
    name: National
    dice: 2
    flavour: Grande diagonale, comme à l’entraînement.
    translations:
      en: {flavour: "Deep cross-court, just like in practice."}

  - id: attaque-pro
    kind: attack
    name: Pro
    dice: 2
    reroll: lowest
    flavour: Il choisit son angle une fois là-haut.
    translations:
      en: {flavour: "Picks the angle once up there."}

  - id: attaque-international
    kind: attack
    name: International
    dice: 3
    flavour: Le parquet s’en souvient encore.
    translations:
      en: {flavour: "The floor still remembers."}

  - id: attaque-legende
    kind: attack
    name: Légende
    dice: 3
    reroll: lowest
    flavour: On cherche toujours le ballon.
    translations:
      en: {name: Legend, flavour: "They are still looking for the ball."}
