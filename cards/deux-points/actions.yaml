# An action changes the rules for one action.
format: 1
game: deux-points

cards:
  - id: bloc-a-trois
    kind: action
    name: Bloc à trois
    art: wall
    ability:
      when: {phase: defence}
      does:
        - {system: triple-block}
        - {add: {block: 1}, to: blockers}
      family: wall
      incompatible: [power, guile]
    flavour: Six mains, pas une fenêtre.
    translations:
      en:
        name: Triple block
        flavour: Six hands, and not one window.

  - id: service-smashe
    kind: action
    name: Service smashé
    art: serve
    ability:
      when: {phase: serve}
      does:
        - {add: {serve: 3}, to: server}
        - {fatigue: 1, to: server, during: next-point}
      family: power
    flavour: Lancer, trois pas, tonnerre.
    translations:
      en:
        name: Jump serve
        flavour: Toss, three steps, thunder.

  - id: service-flottant
    kind: action
    name: Service flottant
    art: wind
    ability:
      when: {phase: serve}
      does:
        - {coin: second-toss}
        - {die: worst-of-two, side: theirs}
      family: guile
    flavour: Même le ballon ne sait pas où il va.
    translations:
      en:
        name: Float serve
        flavour: Not even the ball knows where it is going.

  - id: pleine-ligne
    kind: action
    name: Pleine ligne
    art: line
    ability:
      when: {phase: serve}
      does: [{coin: good}]
      family: power
    flavour: Le juge de ligne en a encore des frissons.
    translations:
      en:
        name: On the line
        flavour: The line judge still has goosebumps.

  - id: bande-du-filet
    kind: action
    name: Bande du filet
    art: net
    ability:
      when: {phase: serve}
      does:
        - {die: lowest, side: theirs}
        - {add: {reception: -2}, side: theirs, to: receiver}
    flavour: On lève la main pour s'excuser. On n'en pense rien.
    translations:
      en:
        name: Net cord
        flavour: You raise a hand to say sorry. You do not mean it.

  - id: boulet-de-canon
    kind: action
    name: Boulet de canon
    art: smash
    ability:
      when: {phase: attack, row: front}
      does:
        - {add: {attack: 4}, to: attacker}
        - {fatigue: 1, to: attacker}
      family: power
      incompatible: [wall]
    flavour: Le gardien du gymnase va encore râler.
    translations:
      en:
        name: Cannonball
        flavour: The caretaker is going to complain again.

  - id: feinte
    kind: action
    name: Feinte
    art: tip
    ability:
      when: {phase: attack, dig: poor}
      does: [{system: two-holes, side: theirs}]
      family: guile
    flavour: Tout cet élan pour une caresse.
    translations:
      en:
        name: Tip
        flavour: All that run-up for a caress.

  - id: block-out
    kind: action
    name: Block-out
    art: block
    ability:
      when: {phase: attack}
      does: [{add: {block: -4}, side: theirs, to: blockers}]
      family: guile
    flavour: Merci pour le coup de main.
    translations:
      en:
        name: Tool the block
        flavour: Thanks for lending a hand.

  - id: attaque-aux-trois-metres
    kind: action
    name: Attaque aux trois mètres
    art: spike
    ability:
      when: {phase: attack, row: back}
      does:
        - {ignore: back-row, to: attacker}
        - {add: {attack: 2}, to: attacker}
      family: power
    flavour: Ils en surveillaient trois. Il y en avait quatre.
    translations:
      en:
        name: Back-row attack
        flavour: They were watching three hitters. There were four.

  - id: premier-temps
    kind: action
    name: Premier temps
    art: lightning
    ability:
      when: {phase: attack, position: middle}
      does:
        - {add: {attack: 3}, to: attacker}
        - {die: best-of-two}
      family: power
    flavour: Clignez des yeux, c'est fini.
    translations:
      en:
        name: First tempo
        flavour: Blink and it is over.

  - id: croix
    kind: action
    name: Croix
    art: board
    ability:
      when: {phase: set, reception: good}
      does: [{add: {block: -2, defence: -2}, side: theirs, to: defender}]
      family: guile
    flavour: Deux attaquants se croisent. Deux bloqueurs se cognent.
    translations:
      en:
        name: Crossing play
        flavour: Two hitters cross. Two blockers collide.

  - id: caviar
    kind: action
    name: Caviar
    art: set
    ability:
      when: {phase: set}
      does: [{add: {attack: 2}, to: attacker}]
    flavour: Il n'y a plus qu'à dire merci.
    translations:
      en:
        name: On a plate
        flavour: All that is left is to say thank you.

  - id: coup-d-oeil
    kind: action
    name: Coup d'œil
    art: eye
    ability:
      when: {phase: attack}
      does: [{system: blockers-shown, side: theirs}]
      family: guile
    flavour: Un œil sur le ballon, l'autre sur le bloc.
    translations:
      en:
        name: A quick look
        flavour: One eye on the ball, one on the block.

  - id: pancake
    kind: action
    name: Pancake
    art: dive
    ability:
      when: {phase: defence}
      does: [{system: error-defends}]
      family: wall
      incompatible: [power]
    flavour: Une main à plat, deux centimètres d'espoir.
    translations:
      en:
        name: Pancake
        flavour: One flat hand, two centimetres of hope.

  - id: soutien
    kind: action
    name: Soutien
    art: huddle
    ability:
      when: {phase: defence, reception: good}
      does: [{system: one-hole}]
      family: wall
    flavour: Accroupi derrière le bloc, au cas où.
    translations:
      en:
        name: Tight cover
        flavour: Crouched behind the block, just in case.

  - id: manchette-parfaite
    kind: action
    name: Manchette parfaite
    art: receive
    ability:
      when: {phase: reception}
      does: [{die: highest}]
    flavour: Le passeur n'a pas bougé un orteil.
    translations:
      en:
        name: Perfect pass
        flavour: The setter did not move a toe.

  - id: temps-mort
    kind: action
    name: Temps mort
    art: stopwatch
    ability:
      when: {phase: reception, score: behind}
      does:
        - {coin: bad, side: theirs}
        - {draw: 1}
    flavour: Trente secondes pour refroidir un serveur.
    translations:
      en:
        name: Time-out
        flavour: Thirty seconds to cool a server down.

  - id: contre-en-lecture
    kind: action
    name: Contre en lecture
    art: coach
    ability:
      when: {phase: opposing-set}
      does: [{add: {block: 3}, to: blockers}]
      family: wall
      incompatible: [guile]
    flavour: Ses épaules ont tout avoué.
    translations:
      en:
        name: Read the setter
        flavour: The shoulders gave it all away.

  - id: passe-collee
    kind: action
    name: Passe collée
    art: whistle
    ability:
      when: {phase: opposing-set}
      does: [{add: {attack: -2}, side: theirs, to: attacker}]
    flavour: Trop près du filet, trop tard pour râler.
    translations:
      en:
        name: Tight set
        flavour: Too near the net, too late to complain.

  - id: monster-block
    kind: action
    name: Monster block
    art: block
    ability:
      when: {phase: defence}
      does:
        - {add: {block: 2}, to: blockers}
        - {die: best-of-two}
      family: power
      incompatible: [guile]
    flavour: Le ballon touche le sol avant l'attaquant.
    translations:
      en:
        name: Monster block
        flavour: The ball lands before the hitter does.

  - id: ballon-dans-les-neons
    kind: action
    name: Ballon dans les néons
    art: lights
    ability:
      when: {phase: defence}
      does: [{die: lowest, side: theirs}]
    flavour: Chaque gymnase a son septième joueur.
    translations:
      en:
        name: Lost in the lights
        flavour: Every gym has its seventh player.

  - id: intox
    kind: action
    name: Intox
    art: cards
    ability:
      when: {phase: serve}
      does: [{discard: 1, side: theirs}]
      family: guile
      incompatible: [spirit]
    flavour: Un sourire à travers le filet, et le plan s'envole.
    translations:
      en:
        name: Mind games
        flavour: One smile through the net, and the plan is gone.

  - id: tout-ou-rien
    kind: action
    name: Tout ou rien
    art: dice
    ability:
      when: {phase: attack}
      does:
        - {add: {attack: 2}, to: attacker}
        - {die: highest}
        - {discard: 1}
      family: power
    flavour: On réfléchira après.
    translations:
      en:
        name: All or nothing
        flavour: Think about it afterwards.

  - id: plan-b
    kind: action
    name: Plan B
    art: swap
    ability:
      when: {phase: set}
      does:
        - {discard: 1}
        - {draw: 2}
    flavour: Oubliez tout ce que j'ai dit au vestiaire.
    translations:
      en:
        name: Plan B
        flavour: Forget everything I said in the locker room.
