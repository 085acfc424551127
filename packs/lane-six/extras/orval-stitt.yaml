name: Orval Stitt
tagline: The deputy, with six bullets and no ideas
pools: { fight: 7, flight: 5, wits: 2, scared: 6 }
specialties: [crack-shot, ranch-hand, track-star]
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#3a6a9a" }
notes: |
  Twenty-nine. Came in out of the rain for a slice of pie, and is now the law on this side of the causeway.

  **Will** fire at the floor, to end the first act. **Says** "Stand back, folks. I believe I got it."

  He needs no dice. The pools are for a player who takes him over.
