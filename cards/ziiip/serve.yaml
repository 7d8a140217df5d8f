# The Serve pile. National, with its two dice, is published; the others are ours.
format: 1
game: ziiip
cards:
  - id: service-loisir
    kind: serve
    name: Loisir
    dice: 1
    flavour: À la cuillère, et fier de l’être.
    translations:
      en: {name: Casual, flavour: "Underarm, and proud of it."}

  - id: service-regional
    kind: serve
    name: Régional
    dice: 2
    reroll: highest
    flavour: Il partait si bien…
    translations:
      en: {name: Regional, flavour: "It started so well…"}

  - id: service-national
    kind: serve
    name: National
    dice: 2
    flavour: Trois rebonds, un regard, et ça part.
    translations:
      en: {flavour: "Three bounces, one stare, and off it goes."}

  - id: service-pro
    kind: serve
    name: Pro
    dice: 2
    reroll: lowest
    flavour: Il a visé la ligne. Il l’a eue.
    translations:
      en: {flavour: "Aimed at the line. Hit the line."}

  - id: service-international
    kind: serve
    name: International
    dice: 3
    flavour: Flashé à 120 dans une zone à 30.
    translations:
      en: {flavour: "Clocked at 120 in a 30 zone."}
