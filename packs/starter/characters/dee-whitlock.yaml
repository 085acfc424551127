name: Dee Whitlock
tagline: The derby queen who never backs down
skills: { sports: 1, cool: 0, read: 0, escape: 1, attack: 2, mend: -1 }
gear: [roller-skates, baseball-bat]
lighting: { left: "#6ff3ff", right: "#ff5fa8", glow: "#e08a1e" }
notes: |
  Twenty-eight. You taught the beginners' class here, and now you knock people over for a living.

  **Vice.** You cannot turn down a dare, and you supply your own if nobody offers.

  **Secret.** On the night of the fire, swinging from the mirror ball was your idea.

  **Tie.** Marisol was your best friend until that night. You have rehearsed the apology for seven years.
