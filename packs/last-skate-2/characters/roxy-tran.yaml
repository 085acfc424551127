name: Roxy Tran
tagline: The aerobics coach who wants one more
skills: { sports: 2, cool: 0, read: -1, escape: 1, attack: 1, mend: 0 }
gear: [boombox, hairspray]
lighting: { left: "#7ff7e0", right: "#ffe14f", glow: "#e0308a" }
notes: |
  Twenty-five. You run the studio, and have never knowingly taken an elevator. Your badge says DEE.

  **Vice.** Diet pills, and turning everything into a race.

  **Secret.** You bet the last night guard five dollars that he could not slide down the escalator. His hip is
  why there was a vacancy.

  **Tie.** Nadia thinks that you are everything wrong with the decade. You are going to make her your friend.
