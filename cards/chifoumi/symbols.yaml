# The three classic symbols, then the three bonus ones.
format: 1
game: chifoumi
cards:
  - {id: pierre, kind: symbol, name: Pierre, symbol: rock, translations: {en: {name: Rock}}}
  - {id: feuille, kind: symbol, name: Feuille, symbol: paper, translations: {en: {name: Paper}}}
  - {id: ciseaux, kind: symbol, name: Ciseaux, symbol: scissors, translations: {en: {name: Scissors}}}
  - {id: bombe, kind: symbol, name: Bombe, symbol: bomb, translations: {en: {name: Bomb}}}
  - {id: puits, kind: symbol, name: Puits, symbol: well, translations: {en: {name: Well}}}
  - {id: bougie, kind: symbol, name: Bougie, symbol: candle, translations: {en: {name: Candle}}}
