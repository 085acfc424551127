name: Nico Ferreira
tagline: The last guide on the marsh
skills: { sports: 2, cool: 0, read: 0, escape: 1, attack: -1, mend: 1 }
gear: [duck-call, tow-rope, storm-lantern]
lighting: { left: "#c0f0ff", right: "#ffe08a", glow: "#3c7a74" }
notes: |
  Twenty-nine. You know every creek, and poach most of them.

  **Vice.** Showing off in boats, and making other people jump with a duck call.

  **Secret.** Ten days ago you took two hundred dollars to cut eleven old moorings in the Widow Hole. One of
  the wooden men on them had your father's face.

  **Tie.** Priya thinks that you are a rustic genius. You are trying to stay one until Sunday.
