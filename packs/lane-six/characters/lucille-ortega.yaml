name: Lucille Ortega
tagline: Waitress, with a bus ticket in her apron
pools: { fight: 3, flight: 6, wits: 4, scared: 7 }
specialties: [piercing-scream, light-on-your-feet, bedside-manner]
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#8a4a8a" }
notes: |
  Twenty-five. You carry six plates at a run and sing in the lounge on Saturdays. Your top note once broke a
  pitcher.

  **Tonight.** It is your last shift. The bus to the coast leaves at six in the morning.

  **Tie.** Rusty has offered to drive you to the depot, and both of you are pretending that is all.
