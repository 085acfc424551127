name: Sam Begay
tagline: The Air Force major who is only observing
skills: { sports: 2, cool: 0, read: 0, escape: 1, attack: 1, mend: -1 }
gear: [flashlight, walkie-talkies]
lighting: { left: "#cfe8ff", right: "#ffa06a", glow: "#2a6b80" }
notes: |
  Forty-four. You read satellite pictures for a living, and are here, officially, on leave.

  **Vice.** Securing the perimeter, alone, whenever a conversation gets personal.

  **Secret.** Every satellite picture of this peak since 1961 shows the same six people on the snow, looking
  up. One is wearing your coat.

  **Tie.** Connie pulled you out of a wreck on the mountain road. You owe her a life, and it bothers you.
