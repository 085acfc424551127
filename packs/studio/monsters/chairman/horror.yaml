name: The Chairman
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#2a8a7a" }
description: |
  A huge pink brain, with two eyes on stalks, afloat in the bubbling glass bottle of an office water cooler.
  The cooler wears a pinstriped suit, a white collar and a red tie, with a chrome speaker grille for a mouth
  and a lit cigar stuck in it. A grey homburg sits on top of the bottle, between two sparking aerials.
