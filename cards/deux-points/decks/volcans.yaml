# Big serves, big swings and a high block: win the point before the legs give out.
format: 1
game: deux-points
name: Les Volcans
colours: ["#c8281e", "#ffb81c"]

deck:
  maelle-orsoni: 1
  tiago-valcourt: 1
  naima-belcastel: 1
  bastien-kervadec: 1
  awa-delorme: 1
  viktor-almeyras: 1
  lison-farigoul: 1
  ilyes-montfaucon: 1
  romane-tissandier: 1
  joachim-sarrazac: 1
  sixtine-barral: 1
  come-pradelles: 1
  honore-brasseur: 1
  adrenaline: 2
  main-chaude: 3
  muraille: 2
  chaudron: 2
  dos-au-mur: 1
  serie-au-service: 1
  ressorts: 2
  cri-de-guerre: 2
  complicite: 2
  carton-jaune: 1
  bloc-a-trois: 2
  service-smashe: 3
  pleine-ligne: 2
  bande-du-filet: 2
  boulet-de-canon: 4
  attaque-aux-trois-metres: 2
  premier-temps: 2
  caviar: 3
  monster-block: 3
  contre-en-lecture: 2
  tout-ou-rien: 2
  temps-mort: 1
  plan-b: 1

lineup:
  1: naima-belcastel
  2: bastien-kervadec
  3: viktor-almeyras
  4: tiago-valcourt
  5: awa-delorme
  6: maelle-orsoni
  libero: lison-farigoul
  coach: honore-brasseur
