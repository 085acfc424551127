name: Edith Varga
tagline: The founder, who has not aged or blinked
skills: { sports: -1, cool: 1, read: 2, escape: 1, attack: 0, mend: 0 }
gear: [red-flashlight]
lighting: { left: "#ffffff", right: "#d0d0d8", glow: "#5a5c68" }
notes: |
  Thirty-six, since 1947. Black and white all over, and thin when seen from the side. She has paced her room
  for forty years, and it has got most of her anyway.

  **Knows** all three ways to end it. **Says** "Walk with me. No, do not stop to be polite."
