name: Bea Lindgren
tagline: The rival captain, who suspects gamesmanship
pools: { fight: 6, flight: 3, wits: 6, scared: 5 }
specialties: [seen-it-all, piercing-scream, home-run-swing]
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#8a3f7a" }
notes: |
  Fifty-one. Captains the other team, carries the rule book in her handbag, and is still keeping score.

  **Wants** the final finished. **Says** "I suppose it is a coincidence that we were ahead."

  She needs no dice. The pools are for a player who takes her over.
