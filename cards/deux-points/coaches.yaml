# The built-in coaches. All of them are invented.
format: 1
game: deux-points

cards:
  - id: honore-brasseur
    kind: coach
    name: Honoré Brasseur
    ability:
      name: Lâchez le bras !
      when: {phase: serve, score: ahead}
      does: [{add: {serve: 1}}]
    flavour: « Un service dans le terrain n'a jamais fait peur à personne. »
    translations:
      en:
        ability: Swing away!
        flavour: “A safe serve never frightened anyone.”

  - id: solange-piriac
    kind: coach
    name: Solange Piriac
    feminine: true
    ability:
      name: Encore un ballon
      once: point
      when: {phase: defence, rally: 5}
      does: [{system: one-hole}]
    flavour: « Tant qu'il n'a pas touché le sol, il est à nous. »
    translations:
      en:
        ability: One more ball
        flavour: “Until it hits the floor, it is ours.”

  - id: farida-montclar
    kind: coach
    name: Farida Montclar
    feminine: true
    ability:
      name: Séance vidéo
      once: point
      when: {phase: attack, score: behind}
      does: [{system: blockers-shown, side: theirs}]
    flavour: « Leur central part toujours trop tôt. Toujours. »
    translations:
      en:
        ability: Video session
        flavour: “Their middle always leaves early. Always.”

  - id: lucien-pages-morel
    kind: coach
    name: Lucien Pagès-Morel
    ability:
      name: Le petit carnet
      once: set
      when: {score: behind}
      does: [{draw: 2}]
    flavour: « J'ai déjà vu ça en 1994. Écoutez-moi bien. »
    translations:
      en:
        ability: The notebook
        flavour: “I saw this back in 1994. Now listen.”
