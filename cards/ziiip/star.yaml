# The Star pile: the club mascots. All of them are ours.
format: 1
game: ziiip
cards:
  - id: taureau
    kind: star
    name: Le Taureau
    ability:
      name: Tête baissée
      when: serve
      does: {aid: 5}
    art: bull
    translations:
      en: {name: The Bull, ability: Head down}

  - id: lapin
    kind: star
    name: Le Lapin
    ability:
      name: Détente sèche
      when: attack
      does: {dice: 1, no_cafard: true}
    art: rabbit
    translations:
      en: {name: The Rabbit, ability: Standing leap}

  - id: pieuvre
    kind: star
    name: La Pieuvre
    ability:
      name: Huit manchettes
      when: defence
      does: {dice: 1, aid: 2}
    art: octopus
    translations:
      en: {name: The Octopus, ability: Eight forearms}

  - id: ours
    kind: star
    name: L’Ours
    ability:
      name: Porte close
      when: block
      does: {aid: 2}
    art: bear
    translations:
      en: {name: The Bear, ability: Closed door}

  - id: chat
    kind: star
    name: Le Chat
    ability:
      name: Sur ses pattes
      when: [serve, defence, attack]
      does: {aid: 1, reroll: lowest}
    art: cat
    translations:
      en: {name: The Cat, ability: On all fours}

  - id: grenouille
    kind: star
    name: La Grenouille
    ability:
      name: Gobe-cafard
      when: [serve, defence, attack]
      does: {aid: 2, no_cafard: true}
    art: frog
    translations:
      en: {name: The Frog, ability: Roach snack}

  - id: renard
    kind: star
    name: Le Renard
    ability:
      name: Dans le trou
      when: attack
      does: {no_block: true, no_aid: true}
    art: fox
    translations:
      en: {name: The Fox, ability: Into the gap}

  - id: hibou
    kind: star
    name: Le Hibou
    ability:
      name: Regard fixe
      when: [serve, attack]
      does: {aid: 1, rival_reroll: highest}
    art: owl
    translations:
      en: {name: The Owl, ability: The stare}

  - id: lion
    kind: star
    name: Le Lion
    ability:
      name: La part du lion
      when: [serve, attack]
      does: {points: 1}
    art: lion
    translations:
      en: {name: The Lion, ability: The lion’s share}
