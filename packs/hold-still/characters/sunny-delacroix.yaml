name: Sunny Delacroix
tagline: The radio astrologer, live from the top
skills: { sports: 0, cool: 1, read: 1, escape: 2, attack: -1, mend: 0 }
gear: [boombox, hairspray]
lighting: { left: "#dfe0ff", right: "#ff8ac0", glow: "#7a3fa8" }
notes: |
  Thirty-three. Host of _Ask the Stars_. You were invited as a joke, and mean to have the last laugh.

  **Vice.** An audience. You will hold a seance anywhere that has an echo.

  **Secret.** You make it all up. But every chart that you have cast for a date after tonight comes out
  blank.

  **Tie.** Sam is your ex-husband. Neither of you knew that the other was coming.
