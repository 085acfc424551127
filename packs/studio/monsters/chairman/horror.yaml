# The text is model-written.
name: The Chairman
monstrous: 10
sound: chairman
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#2a8a7a" }
description: |
  A huge pink brain, with two eyes on stalks, afloat in the bubbling glass bottle of an office water cooler.
  The cooler wears a pinstriped suit, a white collar and a red tie, with a chrome speaker grille for a mouth
  and a lit cigar stuck in it. A grey homburg sits on top of the bottle, between two sparking aerials.
notes: |
  **Wants.** A controlling interest in everything. He needs staff, having no hands.

  **Show him in steps:** a memo; cigar smoke, with bubbles in it; a friend who agrees too quickly; an eye on
  a stalk, over a partition; the bottle.

  **He knows** whatever is known by anyone who has drunk his water. He is bound by his own bylaws, and must
  hear any motion that is seconded. Each cup that he pours leaves him a little less to float in.

  **At 0.** In the first two acts he adjourns, and you restore him. In the third, go to the endings.
