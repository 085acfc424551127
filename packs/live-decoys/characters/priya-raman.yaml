name: Priya Raman
tagline: The appraiser with an eye for a bargain
skills: { sports: 0, cool: 0, read: 2, escape: 1, attack: -1, mend: 1 }
gear: [instant-camera, car-keys]
lighting: { left: "#e0f0ff", right: "#ffb88a", glow: "#9a7a2a" }
notes: |
  Thirty-one. An auction house sent you to price the club's decoys. They are the best that you have ever
  seen.

  **Vice.** Touching the exhibits. You have to turn it over and look for a signature.

  **Secret.** You found a life-size carved man on the causeway, and hid him in your van. He is worth a
  year's salary, and he is still dripping.

  **Tie.** Dutch sold your firm a fake. You have the proof, and are enjoying his attempts to be nice.
