name: Mister Sunup
lighting: { left: "#fff2a0", right: "#ff5a2a", glow: "#c8501a" }
description: |
  A breakfast-cereal mascot: a huge, round, yellow papier-mache sun of a head, with bent orange rays, pie-cut
  eyes, rosy cheeks and an enormous grin. Damp has blistered one side. Behind the black mesh of the grin are
  two real eyes. He wears a sky-blue tailcoat, a spotted bow tie and four-fingered white gloves, and carries
  a giant steel spoon with a sharpened rim.
