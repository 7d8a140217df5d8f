# Clean passing, stubborn defence and a few tricks: make the rally last, then strike.
format: 1
game: deux-points
name: Les Hirondelles
colours: ["#12386b", "#62c6e8"]

deck:
  anouk-lavandier: 1
  yanis-courtemer: 1
  elea-quintrec: 1
  soline-abgrall: 1
  malo-treguennec: 1
  kenza-aubrac: 1
  noe-passerat: 1
  timeo-sauvaire: 1
  inaya-roquebrune: 1
  gaspard-ollivaud: 1
  eliott-marsanne: 1
  capucine-vireloup: 1
  solange-piriac: 1
  adrenaline: 1
  etat-de-grace: 1
  remontada: 2
  crampe: 3
  jambes-lourdes: 2
  pause-gourde: 2
  sang-froid: 2
  rien-ne-tombe: 3
  dans-le-viseur: 2
  bras-qui-tremble: 2
  patron-du-fond: 1
  bloc-a-trois: 1
  service-flottant: 3
  feinte: 3
  block-out: 3
  croix: 2
  coup-d-oeil: 2
  pancake: 2
  soutien: 2
  manchette-parfaite: 2
  temps-mort: 1
  passe-collee: 2
  ballon-dans-les-neons: 2
  intox: 1

lineup:
  1: elea-quintrec
  2: soline-abgrall
  3: kenza-aubrac
  4: yanis-courtemer
  5: malo-treguennec
  6: anouk-lavandier
  libero: noe-passerat
  coach: solange-piriac
