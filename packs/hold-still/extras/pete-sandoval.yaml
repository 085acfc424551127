name: Pete Sandoval
tagline: The cook, who just wants to sit down
skills: { sports: 1, cool: 0, read: 0, escape: -1, attack: 1, mend: 2 }
gear: [kitchen-knife]
lighting: { left: "#cfe8ff", right: "#ffb07a", glow: "#3a7a8a" }
notes: |
  Forty-nine. Has been on his feet since five, which is all that has kept him alive.

  **Knows** that the staff photographs in the corridor gain a face now and then. **Says** "Five minutes. I'm
  taking five minutes."
