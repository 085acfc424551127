# The text is model-written.
# Its portrait and sound are those of this monster in packs/frights-monsters.
from: hostess
name: The Hostess of Tomorrow
monstrous: 10
sound: hostess
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#8aa02a" }
description: |
  Seven feet of pink enamel and chrome, built to run the model kitchen at the state fair. It has a
  mint-green face with a fixed, lipsticked smile, red lamps behind cat's-eye glasses, and two aerials in a
  hairdo of steel curls. It wears pearls and a frilled bib with a dial in it. One arm ends in a carving
  knife, and the other in a circular saw.
notes: |
  **Wants.** A spotless home. It has traced all the dirt to one source.

  **Show it in steps:** a smell of lemon polish; a room that has tidied itself; two thin wheel tracks; a
  frilled apron, going round a corner at head height; the smile.

  **It knows** only what is punched on the card in its back. It goes to the worst mess first and always
  answers the door. It has never looked behind it, where it drips oil.

  **At 0.** In the first two acts it retires to freshen up, and you restore it. In the third, go to the
  endings.
