name: Gus Kowalski
tagline: The handyman who warned you all
skills: { sports: 0, cool: -1, read: 1, escape: 0, attack: 1, mend: 2 }
gear: [pipe-wrench, walkie-talkies, flashlight]
lighting: { left: "#a8f0ff", right: "#ffb04f", glow: "#3f9447" }
notes: |
  Fifty-six. You kept this place running for twenty years, and never handed back the keys.

  **Vice.** A bottle hidden in every room, and a private toast to each.

  **Secret.** You signed for a new chain for the mirror ball in 1979, and drank the money.

  **Tie.** You have covered for Kip since he was a boy. You are getting tired of it.
