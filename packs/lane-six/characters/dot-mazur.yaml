name: Dot Mazur
tagline: League captain, and two strikes from glory
pools: { fight: 8, flight: 4, wits: 4, scared: 4 }
specialties: [home-run-swing, strong-back, seen-it-all]
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#2f8a7a" }
notes: |
  Forty-four. You riveted bombers in the war and have been bored ever since, except on Thursdays.

  **Tonight.** You are two strikes from the first perfect game ever bowled here.

  **Tie.** Augie has proposed to you three times. You were going to say yes after the tenth frame.
