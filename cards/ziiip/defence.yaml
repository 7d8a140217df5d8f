# The Récep-Def pile. Départemental and the four special cards are published; the others are ours.
format: 1
game: ziiip
cards:
  - id: defense-departemental
    kind: defence
    name: Départemental
    dice: 1
    aid: 2
    flavour: Les bras sont là. Les pieds arrivent.
    translations:
      en: {name: County, flavour: "The arms are here. The feet are on their way."}

  - id: defense-regional
    kind: defence
    name: Régional
    dice: 2
    aid: 2
    reroll: highest
    flavour: "« J’ai ! » Enfin, je crois."
    translations:
      en: {name: Regional, flavour: "“Mine!” I think."}

  - id: defense-national
    kind: defence
    name: National
    dice: 2
    aid: 2
    flavour: Une manchette, et tout redevient simple.
    translations:
      en: {flavour: "One clean pass, and life is simple again."}

  - id: defense-pro
    kind: defence
    name: Pro
    dice: 2
    aid: 2
    reroll: lowest
    flavour: Déjà sur place avant le ballon.
    translations:
      en: {flavour: "Got there before the ball did."}

  - id: defense-international
    kind: defence
    name: International
    dice: 3
    aid: 1
    flavour: Le ballon ne touchera jamais ce sol.
    translations:
      en: {flavour: "That ball will never touch this floor."}

  - id: bloc
    kind: defence
    name: Bloc
    special: block
    flavour: C’est fermé.
    translations:
      en: {name: Block, flavour: "We are closed."}

  - id: a-remettre
    kind: defence
    name: À remettre
    special: replay
    flavour: Ballon sur le terrain !
    translations:
      en: {name: Replay, flavour: "Ball on the court!"}

  - id: entourloupe
    kind: defence
    name: Entourloupe
    special: trick
    flavour: Une banane ? Quelle banane ?
    translations:
      en: {name: Dirty trick, flavour: "Banana? What banana?"}

  - id: ziiip
    kind: defence
    name: Ziiip
    special: ziiip
    flavour: Qui a oublié la serpillière ?
    translations:
      en: {flavour: "Who forgot to mop?"}
