# The built-in players. All of them are invented.
format: 1
game: deux-points

cards:
  # Les Volcans: the starting seven, then the bench.
  - id: maelle-orsoni
    kind: player
    name: Maëlle Orsoni
    position: setter
    number: 6
    feminine: true
    stats: {serve: 8, reception: 4, set: 9, attack: 4, block: 5,
            defence: 5, touch: 6, endurance: 6, jump: 6, mental: 8}
    ability:
      name: Passe tendue
      when: {phase: set, reception: good}
      does: [{add: {attack: 2}, to: attacker}]
    flavour: Le bloc arrive. Le ballon est déjà reparti.
    translations:
      en:
        ability: Flat set
        flavour: The block arrives. The ball has already left.

  - id: tiago-valcourt
    kind: player
    name: Tiago Valcourt
    position: outside
    number: 9
    stats: {serve: 8, reception: 6, set: 3, attack: 9, block: 7,
            defence: 5, touch: 4, endurance: 5, jump: 9, mental: 6}
    ability:
      name: Petite diagonale
      when: {phase: attack, zone: 4, tired: false}
      does:
        - {add: {attack: 1}}
        - {die: best-of-two}
    flavour: Il vise les trois mètres, et il les trouve.
    translations:
      en:
        ability: Sharp angle
        flavour: He aims inside the attack line, and finds it.

  - id: naima-belcastel
    kind: player
    name: Naïma Belcastel
    position: outside
    number: 11
    feminine: true
    stats: {serve: 9, reception: 7, set: 4, attack: 8, block: 6,
            defence: 5, touch: 5, endurance: 6, jump: 8, mental: 7}
    ability:
      name: Deuxième vague
      when: {phase: attack, row: back, tired: false}
      does:
        - {ignore: back-row}
        - {add: {attack: 1}}
    flavour: Elle décolle derrière la ligne et atterrit au filet.
    translations:
      en:
        ability: Pipe
        flavour: She takes off behind the line and lands at the net.

  - id: bastien-kervadec
    kind: player
    name: Bastien Kervadec
    position: middle
    number: 14
    stats: {serve: 8, reception: 2, set: 2, attack: 8, block: 9,
            defence: 3, touch: 3, endurance: 5, jump: 9, mental: 6}
    ability:
      name: Le toit
      when: {phase: defence, outdoes: jump}
      does: [{add: {block: 2}}]
    flavour: Chez lui, il ne pleut jamais.
    translations:
      en:
        ability: The roof
        flavour: It never rains at his place.

  - id: awa-delorme
    kind: player
    name: Awa Delorme
    position: middle
    number: 3
    feminine: true
    stats: {serve: 7, reception: 3, set: 3, attack: 8, block: 8,
            defence: 4, touch: 4, endurance: 6, jump: 8, mental: 6}
    ability:
      name: Fixe
      when: {phase: attack, reception: good}
      does: [{add: {attack: 3}}]
    flavour: En l'air avant même la passe.
    translations:
      en:
        ability: Quick attack
        flavour: In the air before the set is.

  - id: viktor-almeyras
    kind: player
    name: Viktor Almeyras
    position: opposite
    number: 17
    stats: {serve: 9, reception: 3, set: 3, attack: 10, block: 8,
            defence: 4, touch: 3, endurance: 4, jump: 9, mental: 6}
    ability:
      name: Bras de fer
      when: {phase: attack, tired: false}
      does:
        - {add: {attack: 2}}
        - {fatigue: 1, during: next-point}
    flavour: Une seule vitesse. Pas de marche arrière.
    translations:
      en:
        ability: Iron arm
        flavour: One gear, and no reverse.

  - id: lison-farigoul
    kind: player
    name: Lison Farigoul
    position: libero
    number: 1
    feminine: true
    stats: {serve: 1, reception: 8, set: 5, attack: 1, block: 1,
            defence: 8, touch: 7, endurance: 8, jump: 4, mental: 7}
    ability:
      name: Relance
      when: {phase: defence, against: outside}
      does:
        - {add: {defence: 1}}
        - {add: {attack: 2}, to: attacker}
    flavour: Elle relève, et crie déjà le nom de l'attaquant.
    translations:
      en:
        ability: Launch pad
        flavour: She digs, already shouting the hitter's name.

  - id: ilyes-montfaucon
    kind: player
    name: Ilyes Montfaucon
    position: setter
    number: 4
    stats: {serve: 9, reception: 4, set: 9, attack: 5, block: 6,
            defence: 5, touch: 5, endurance: 6, jump: 7, mental: 6}
    ability:
      name: Jeu renversé
      when: {phase: set, dig: good}
      does: [{add: {block: -2}, side: theirs, to: blockers}]
    flavour: Il regarde à gauche. C'est donc à droite.
    translations:
      en:
        ability: Against the flow
        flavour: He looks left. So it is going right.

  - id: romane-tissandier
    kind: player
    name: Romane Tissandier
    position: outside
    number: 8
    feminine: true
    stats: {serve: 9, reception: 6, set: 4, attack: 8, block: 7,
            defence: 6, touch: 5, endurance: 7, jump: 8, mental: 8}
    ability:
      name: Sang chaud
      when: {score: behind}
      does: [{add: {attack: 2, defence: 1}}]
    flavour: Ne lui montrez jamais le tableau d'affichage.
    translations:
      en:
        ability: Hot blood
        flavour: Never show her the scoreboard.

  - id: joachim-sarrazac
    kind: player
    name: Joachim Sarrazac
    position: middle
    number: 15
    stats: {serve: 7, reception: 2, set: 3, attack: 8, block: 9,
            defence: 3, touch: 4, endurance: 7, jump: 10, mental: 5}
    ability:
      name: Double mètre
      when: {phase: defence, row: front}
      does: [{die: best-of-two}]
    flavour: Il accroche le filet sans escabeau.
    translations:
      en:
        ability: Two metres
        flavour: He puts up the net without a ladder.

  - id: sixtine-barral
    kind: player
    name: Sixtine Barral
    position: opposite
    number: 12
    feminine: true
    stats: {serve: 9, reception: 3, set: 3, attack: 9, block: 8,
            defence: 5, touch: 4, endurance: 8, jump: 8, mental: 9}
    ability:
      name: Dernier mot
      when: {score: ahead}
      does: [{add: {serve: 2, attack: 2}}]
    flavour: Elle ne laisse jamais une porte ouverte.
    translations:
      en:
        ability: Last word
        flavour: She never leaves a door open.

  - id: come-pradelles
    kind: player
    name: Côme Pradelles
    position: libero
    number: 2
    stats: {serve: 1, reception: 9, set: 5, attack: 1, block: 1,
            defence: 7, touch: 7, endurance: 7, jump: 5, mental: 8}
    ability:
      name: Pare-chocs
      when: {phase: reception, outdoes: mental}
      does: [{die: highest}]
    flavour: Plus ça tape, plus il sourit.
    translations:
      en:
        ability: Bumper
        flavour: The harder they hit, the wider he smiles.

  # Les Hirondelles: the starting seven, then the bench.
  - id: anouk-lavandier
    kind: player
    name: Anouk Lavandier
    position: setter
    number: 7
    feminine: true
    stats: {serve: 7, reception: 5, set: 10, attack: 3, block: 4,
            defence: 7, touch: 8, endurance: 8, jump: 5, mental: 9}
    ability:
      name: Mains d'or
      when: {phase: set, dig: perfect}
      does: [{add: {attack: 2}, to: attacker}]
    flavour: Le ballon sort de ses mains sans un bruit.
    translations:
      en:
        ability: Golden hands
        flavour: The ball leaves her hands without a sound.

  - id: yanis-courtemer
    kind: player
    name: Yanis Courtemer
    position: outside
    number: 10
    stats: {serve: 6, reception: 7, set: 5, attack: 7, block: 5,
            defence: 7, touch: 6, endurance: 9, jump: 7, mental: 7}
    ability:
      name: Second souffle
      when: {phase: attack, rally: 3}
      does: [{add: {attack: 2}}]
    flavour: Il commence à s'amuser quand les autres soufflent.
    translations:
      en:
        ability: Second wind
        flavour: His fun starts when the others start panting.

  - id: elea-quintrec
    kind: player
    name: Éléa Quintrec
    position: outside
    number: 5
    feminine: true
    stats: {serve: 7, reception: 9, set: 5, attack: 6, block: 5,
            defence: 7, touch: 7, endurance: 8, jump: 6, mental: 7}
    ability:
      name: Plateau
      when: {phase: reception, row: back}
      does:
        - {add: {reception: 1}}
        - {add: {attack: 1}, to: attacker}
    flavour: On pourrait y poser un verre d'eau.
    translations:
      en:
        ability: Platform
        flavour: You could stand a glass of water on it.

  - id: soline-abgrall
    kind: player
    name: Soline Abgrall
    position: middle
    number: 13
    feminine: true
    stats: {serve: 6, reception: 4, set: 4, attack: 6, block: 8,
            defence: 5, touch: 6, endurance: 8, jump: 7, mental: 8}
    ability:
      name: Lecture
      when: {phase: defence, rally: 2}
      does: [{add: {block: 1, defence: 1}}]
    flavour: Elle connaît la passe avant le passeur.
    translations:
      en:
        ability: Read block
        flavour: She knows the set before the setter does.

  - id: malo-treguennec
    kind: player
    name: Malo Tréguennec
    position: middle
    number: 16
    stats: {serve: 6, reception: 4, set: 4, attack: 7, block: 8,
            defence: 5, touch: 6, endurance: 8, jump: 8, mental: 6}
    ability:
      name: Basket
      when: {phase: attack, dig: good}
      does: [{add: {attack: 3}}]
    flavour: Un pied d'appel, et le bloc regarde passer.
    translations:
      en:
        ability: Slide
        flavour: Off one foot, while the block looks on.

  - id: kenza-aubrac
    kind: player
    name: Kenza Aubrac
    position: opposite
    number: 18
    feminine: true
    stats: {serve: 7, reception: 5, set: 4, attack: 8, block: 6,
            defence: 6, touch: 7, endurance: 8, jump: 7, mental: 8}
    ability:
      name: Patte gauche
      when: {phase: attack, tired: false}
      does: [{die: worst-of-two, side: theirs}]
    flavour: Tout arrive du mauvais côté.
    translations:
      en:
        ability: Southpaw
        flavour: Everything comes from the wrong side.

  - id: noe-passerat
    kind: player
    name: Noé Passerat
    position: libero
    number: 20
    stats: {serve: 1, reception: 8, set: 6, attack: 1, block: 1,
            defence: 9, touch: 8, endurance: 10, jump: 5, mental: 8}
    ability:
      name: Élastique
      when: {phase: defence, rally: 2}
      does: [{fatigue: 1, side: theirs, to: attacker}]
    flavour: Trois attaques parfaites. Trois fois, ça revient.
    translations:
      en:
        ability: Rubber band
        flavour: Three perfect spikes. Three times it comes back.

  - id: timeo-sauvaire
    kind: player
    name: Timéo Sauvaire
    position: setter
    number: 21
    stats: {serve: 8, reception: 5, set: 9, attack: 4, block: 5,
            defence: 7, touch: 8, endurance: 8, jump: 6, mental: 8}
    ability:
      name: Chef d'orchestre
      once: set
      when: {phase: set, reception: perfect}
      does: [{draw: 1}]
    flavour: Il a toujours une combinaison d'avance.
    translations:
      en:
        ability: Conductor
        flavour: Always one play ahead.

  - id: inaya-roquebrune
    kind: player
    name: Inaya Roquebrune
    position: outside
    number: 22
    feminine: true
    stats: {serve: 7, reception: 7, set: 5, attack: 8, block: 5,
            defence: 7, touch: 7, endurance: 8, jump: 7, mental: 6}
    ability:
      name: Jeu rapide
      when: {phase: reception}
      does: [{add: {block: -2}, side: theirs, to: blockers}]
    flavour: Sa manchette part si vite que le bloc court encore.
    translations:
      en:
        ability: Fast tempo
        flavour: Her pass is so quick that the block is still running.

  - id: gaspard-ollivaud
    kind: player
    name: Gaspard Ollivaud
    position: middle
    number: 19
    stats: {serve: 7, reception: 4, set: 4, attack: 6, block: 8,
            defence: 6, touch: 6, endurance: 9, jump: 7, mental: 9}
    ability:
      name: Vieux renard
      when: {phase: defence, outdoes: mental}
      does: [{die: worst-of-two, side: theirs}]
    flavour: Il saute moins haut, mais au bon endroit.
    translations:
      en:
        ability: Old fox
        flavour: He jumps less high, but in the right place.

  - id: eliott-marsanne
    kind: player
    name: Eliott Marsanne
    position: opposite
    number: 23
    stats: {serve: 8, reception: 4, set: 4, attack: 8, block: 6,
            defence: 5, touch: 7, endurance: 9, jump: 8, mental: 7}
    ability:
      name: Éboueur
      when: {phase: attack, dig: poor}
      does: [{add: {attack: 3}}]
    flavour: Donnez-lui les ballons dont personne ne veut.
    translations:
      en:
        ability: Clean-up
        flavour: Give him the balls that nobody wants.

  - id: capucine-vireloup
    kind: player
    name: Capucine Vireloup
    position: libero
    number: 24
    feminine: true
    stats: {serve: 1, reception: 9, set: 7, attack: 1, block: 1,
            defence: 8, touch: 9, endurance: 9, jump: 4, mental: 9}
    ability:
      name: Aimant
      when: {phase: defence, rally: 2}
      does: [{die: best-of-two}]
    flavour: Ses genouillères ont vécu trois saisons en une.
    translations:
      en:
        ability: Magnet
        flavour: Her kneepads did three seasons in one.

  # Free agents.
  - id: oriane-castagnol
    kind: player
    name: Oriane Castagnol
    position: setter
    number: 25
    feminine: true
    stats: {serve: 7, reception: 5, set: 9, attack: 4, block: 5,
            defence: 6, touch: 7, endurance: 7, jump: 6, mental: 10}
    ability:
      name: Tête froide
      when: {phase: set, score: opposing-set-point}
      does: [{add: {attack: 4}, to: attacker}]
    flavour: Son pouls baisse quand la salle se lève.
    translations:
      en:
        ability: Cool head
        flavour: Her pulse drops when the crowd stands up.

  - id: sacha-bremontier
    kind: player
    name: Sacha Brémontier
    position: outside
    number: 26
    stats: {serve: 9, reception: 7, set: 4, attack: 7, block: 5,
            defence: 6, touch: 6, endurance: 7, jump: 7, mental: 7}
    ability:
      name: Lancer haut
      when: {phase: serve, at_least: {mental: 7}}
      does: [{coin: second-toss}]
    flavour: Quatre rebonds, une inspiration. Toujours.
    translations:
      en:
        ability: High toss
        flavour: Four bounces, one breath. Every time.

  - id: maiwenn-lestrade
    kind: player
    name: Maïwenn Lestrade
    position: outside
    number: 27
    feminine: true
    stats: {serve: 6, reception: 8, set: 5, attack: 7, block: 6,
            defence: 7, touch: 6, endurance: 8, jump: 7, mental: 7}
    ability:
      name: Couteau suisse
      when: {score: level}
      does: [{add: {reception: 1, attack: 1, defence: 1}}]
    flavour: Meilleure nulle part, indispensable partout.
    translations:
      en:
        ability: All-rounder
        flavour: Best at nothing, needed everywhere.

  - id: idriss-fontvieille
    kind: player
    name: Idriss Fontvieille
    position: middle
    number: 28
    stats: {serve: 6, reception: 3, set: 3, attack: 8, block: 8,
            defence: 4, touch: 4, endurance: 7, jump: 9, mental: 7}
    ability:
      name: Duel au centre
      when: {phase: defence, against: middle}
      does: [{add: {block: 3}}]
    flavour: Il prend chaque fixe comme une affaire personnelle.
    translations:
      en:
        ability: Middle duel
        flavour: He takes every quick attack personally.
