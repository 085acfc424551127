name: Dutch Hollander
tagline: The TV outdoorsman who hates outdoors
skills: { sports: 1, cool: -1, read: 0, escape: 1, attack: 2, mend: 0 }
gear: [shotgun, camcorder]
lighting: { left: "#d9f5e0", right: "#ffd08a", glow: "#4a6b4a" }
notes: |
  Forty-seven. Host of _Dutch Country_, Sundays at six in the morning. You are here to film the last shoot.

  **Vice.** Cigars, and doing one more take, somewhere with better light.

  **Secret.** This morning's tape shows eleven men waving from open water. You said nothing, because it
  could save the show.

  **Tie.** Odessa knows that your record goose came from a freezer. You would do nearly anything that she
  asked.
