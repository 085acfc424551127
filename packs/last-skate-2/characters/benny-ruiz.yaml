name: Benny Ruiz
tagline: The photo clerk in the moon suit
skills: { sports: 0, cool: -1, read: 1, escape: 2, attack: 0, mend: 1 }
gear: [instant-camera, red-flashlight]
lighting: { left: "#8ff7ff", right: "#ff8ad8", glow: "#1f9a6a" }
notes: |
  Twenty-six. You run the one-hour photo, and tomorrow you are also Mister Crescent. The zipper has stuck. Your
  badge says JUNE.

  **Vice.** Making a second set of other people's prints.

  **Secret.** You took the new night guard's picture for his pass, and saw what came out. You told nobody but a
  tabloid, which has offered nine hundred dollars.

  **Tie.** Julian is the best friend that you have ever had. You cannot think what you did wrong.
