name: Walt Dorsey
tagline: The night watchman, two weeks from a pension
skills: { sports: 0, cool: 1, read: 1, escape: -1, attack: 0, mend: 2 }
gear: [flashlight]
lighting: { left: "#a8f0ff", right: "#ffb04f", glow: "#8a6a2a" }
notes: |
  Sixty-four. Paid by the wrecking firm to keep people out, and happy to take a beer instead.

  **Knows** that someone has been waxing the floor every night this week. **Says** "I never saw you, and you
  never saw me sit down."
