name: Kip Lindqvist
tagline: The prom king, ten years on
skills: { sports: 2, cool: 0, read: -1, escape: 1, attack: 1, mend: 0 }
gear: [car-keys, cheap-brandy, rubber-mask]
lighting: { left: "#7fe9ff", right: "#ffd36b", glow: "#cf2f7f" }
notes: |
  Twenty-eight. The owner's son, three times county speed champion, and now a seller of used sedans.

  **Vice.** Brandy, followed by a practical joke that goes too far.

  **Secret.** You started the fire in 1979. Your father collected the insurance and never asked.

  **Tie.** June is the only person who ever dumped you. Tonight you mean to win her back.
