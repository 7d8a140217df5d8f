# An effect changes players for a stated time.
format: 1
game: deux-points

cards:
  - id: adrenaline
    kind: effect
    name: Adrénaline
    art: heartbeat
    ability:
      does:
        - {ignore: fatigue, to: chosen, during: point}
        - {fatigue: 1, to: chosen, during: next-point}
      family: spirit
    flavour: Les jambes présenteront la note plus tard.
    translations:
      en:
        name: Adrenaline
        flavour: The legs will send the bill later.

  - id: main-chaude
    kind: effect
    name: Main chaude
    art: fireball
    ability:
      when: {phase: attack}
      does: [{add: {attack: 2}, to: attacker, during: point}]
      family: power
    flavour: Tant que ça marche, on lui redonne.
    translations:
      en:
        name: Hot hand
        flavour: While it works, keep feeding it.

  - id: etat-de-grace
    kind: effect
    name: État de grâce
    art: trophy
    ability:
      when: {phase: attack, at_least: {mental: 7}}
      does:
        - {add: {attack: 1}, to: attacker, during: set}
        - {fatigue: 1, to: attacker}
      family: spirit
    flavour: Le ballon est énorme et le terrain immense.
    translations:
      en:
        name: In the zone
        flavour: The ball is huge and the court is endless.

  - id: muraille
    kind: effect
    name: Muraille
    art: shield
    ability:
      when: {phase: defence}
      does: [{add: {block: 3}, to: front-row, during: point}]
      family: wall
    flavour: Passage fermé jusqu'à nouvel ordre.
    translations:
      en:
        name: Great wall
        flavour: Road closed until further notice.

  - id: chaudron
    kind: effect
    name: Chaudron
    art: crowd
    ability:
      when: {phase: serve}
      does: [{add: {reception: -2, defence: -1}, side: theirs, during: point}]
      family: spirit
    flavour: Deux cents places, mille décibels.
    translations:
      en:
        name: Cauldron
        flavour: Two hundred seats, a thousand decibels.

  - id: dos-au-mur
    kind: effect
    name: Dos au mur
    art: huddle
    ability:
      when: {score: opposing-set-point}
      does: [{add: {attack: 2, block: 2, defence: 2}, during: point}]
      family: spirit
    flavour: Plus rien à perdre, sauf le set.
    translations:
      en:
        name: Backs to the wall
        flavour: Nothing left to lose but the set.

  - id: remontada
    kind: effect
    name: Remontada
    art: megaphone
    ability:
      when: {score: behind}
      does: [{add: {attack: 1, defence: 1}, during: point}]
      family: spirit
    flavour: Un point. Puis un autre. Puis le doute, en face.
    translations:
      en:
        name: Comeback
        flavour: One point. Then another. Then doubt, over there.

  - id: crampe
    kind: effect
    name: Crampe
    art: bandage
    ability:
      when: {phase: defence}
      does: [{fatigue: 2, side: theirs, to: attacker}]
    flavour: Le mollet avait prévenu à l'échauffement.
    translations:
      en:
        name: Cramp
        flavour: The calf did warn you during the warm-up.

  - id: jambes-lourdes
    kind: effect
    name: Jambes lourdes
    art: tired
    ability:
      when: {phase: opposing-set, rally: 3}
      does: [{fatigue: 1, side: theirs}]
    flavour: Quelqu'un a remonté le filet, non ?
    translations:
      en:
        name: Heavy legs
        flavour: Did somebody raise the net?

  - id: pause-gourde
    kind: effect
    name: Pause gourde
    art: bottle
    ability:
      when: {phase: set, rally: 3}
      does:
        - {fatigue: -2}
        - {add: {attack: 1}, during: point}
    flavour: Trois gorgées, et on y retourne.
    translations:
      en:
        name: Water break
        flavour: Three gulps, and back to work.

  - id: sang-froid
    kind: effect
    name: Sang-froid
    art: snowflake
    ability:
      when: {phase: reception}
      does: [{add: {reception: 2, defence: 1}, to: team, during: point}]
      family: spirit
      incompatible: [power]
    flavour: Respire. Ce n'est qu'un ballon.
    translations:
      en:
        name: Ice in the veins
        flavour: Breathe. It is only a ball.

  - id: rien-ne-tombe
    kind: effect
    name: Rien ne tombe
    art: dive
    ability:
      when: {phase: defence}
      does: [{add: {defence: 2, touch: 2}, to: back-row, during: point}]
      family: wall
    flavour: Le parquet n'a pas vu le ballon de la soirée.
    translations:
      en:
        name: Nothing drops
        flavour: The floor has not met the ball all night.

  - id: dans-le-viseur
    kind: effect
    name: Dans le viseur
    art: target
    ability:
      when: {phase: attack}
      does: [{add: {block: -2, defence: -2}, side: theirs, to: chosen, during: point}]
      family: guile
    flavour: Désolé, numéro 8. Ce sera toi.
    translations:
      en:
        name: Marked
        flavour: Sorry, number 8. It is going to be you.

  - id: carton-jaune
    kind: effect
    name: Carton jaune
    art: yellow-card
    ability:
      when: {phase: defence, score: behind}
      does: [{add: {attack: -2}, side: theirs, to: attacker, during: point}]
    flavour: Le mot de trop, juste sous la chaise de l'arbitre.
    translations:
      en:
        name: Yellow card
        flavour: One word too many, right under the referee's stand.

  - id: serie-au-service
    kind: effect
    name: Série au service
    art: toss
    ability:
      when: {phase: serve, score: ahead}
      does: [{add: {serve: 1}, to: server, during: set}]
      family: power
    flavour: Personne ne lui parle. Personne ne bouge.
    translations:
      en:
        name: Serving run
        flavour: Nobody says a word. Nobody moves.

  - id: ressorts
    kind: effect
    name: Ressorts
    art: spring
    ability:
      when: {phase: attack, at_least: {jump: 8}}
      does: [{add: {attack: 2, block: 2}, to: attacker, during: point}]
      family: power
    flavour: Vu d'en haut, le bloc est tout petit.
    translations:
      en:
        name: Springs
        flavour: From up here the block looks tiny.

  - id: complicite
    kind: effect
    name: Complicité
    art: backset
    ability:
      when: {phase: set}
      does: [{add: {attack: 3}, to: middles, during: point}]
      family: guile
    flavour: Dix ans de fixes. Plus besoin de se regarder.
    translations:
      en:
        name: Chemistry
        flavour: Ten years of quicks. No need to look.

  - id: cri-de-guerre
    kind: effect
    name: Cri de guerre
    art: celebrate
    ability:
      when: {phase: attack, rally: 3}
      does: [{add: {attack: 2, block: 2}, to: front-row, during: next-point}]
      family: spirit
    flavour: On l'a entendu depuis le parking.
    translations:
      en:
        name: Battle cry
        flavour: They heard it from the car park.

  - id: bras-qui-tremble
    kind: effect
    name: Bras qui tremble
    art: float
    ability:
      when: {phase: reception}
      does: [{add: {serve: -2, attack: -1}, side: theirs, to: team, during: point}]
      family: guile
      incompatible: [spirit]
    flavour: Soudain, neuf mètres, c'est très loin.
    translations:
      en:
        name: Shaky arm
        flavour: Suddenly nine metres is a long way.

  - id: patron-du-fond
    kind: effect
    name: Patron du fond
    art: receive
    ability:
      when: {phase: reception}
      does: [{add: {reception: 1, defence: 1, touch: 1}, to: libero, during: set}]
      family: wall
    flavour: « J'ai ! » Et tout le monde s'écarte.
    translations:
      en:
        name: Back-court boss
        flavour: “Mine!” And everybody steps aside.
