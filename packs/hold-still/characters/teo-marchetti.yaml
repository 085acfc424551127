name: Teo Marchetti
tagline: The student who has not slept since May
skills: { sports: 0, cool: -1, read: 2, escape: 1, attack: 0, mend: 1 }
gear: [instant-camera, coffee-flask]
lighting: { left: "#cfe8ff", right: "#ff8a6a", glow: "#2a7fa8" }
notes: |
  Twenty-seven. Six years into a thesis on a patch of sky with nothing in it.

  **Vice.** Caffeine pills, and wandering off to check a figure.

  **Secret.** Last week you lifted the cover of the Long Plate and looked. Since then you have been faint in
  photographs.

  **Tie.** You phone Sunny's show under a false name. Hers is the only advice that you take.
