name: Vernon Plumb
tagline: The owner, who says that it is only settling
pools: { fight: 3, flight: 6, wits: 7, scared: 4 }
specialties: [smooth-talker, knows-every-shortcut, radio-ham]
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#b8862a" }
notes: |
  Fifty-six. Owns the Comet Bowl and the bait shop, and knows just where five drums of Growth Trial 9 went.

  **Wants** to catch her and charge admission. **Says** "That's settling. All your better buildings do it."

  He needs no dice. The pools are for a player who takes him over.
