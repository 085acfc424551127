name: Connie Zhao
tagline: The mechanic who got you all up here
skills: { sports: 1, cool: 0, read: -1, escape: 0, attack: 1, mend: 2 }
gear: [pipe-wrench, flare-pistol]
lighting: { left: "#dff4ff", right: "#ffb07a", glow: "#4a6b9a" }
notes: |
  Thirty-eight. You keep the cable car, the generators and the plumbing alive. You have never looked through
  the telescope.

  **Vice.** Cigarettes on the catwalk, in any weather.

  **Secret.** You have been selling mercury out of the old mirror for three years. The level never goes
  down.

  **Tie.** Harlan taught you the mountain. You have been doing half his job so that nobody notices his eyes.
