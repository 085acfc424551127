name: Augie Broussard
tagline: Keeps the pinsetters running, and they know it
pools: { fight: 6, flight: 3, wits: 7, scared: 4 }
specialties: [grease-monkey, war-veteran, radio-ham]
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#b8862a" }
notes: |
  Forty-nine. You cleared mines with the army engineers, and you know when ground is hollow.

  **Tonight.** Lane six has dropped three inches since Monday. You shimmed it and said nothing, so that the
  final could go ahead.

  **Tie.** It had to go ahead, because it is Dot's night.
