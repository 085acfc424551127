# Holds the place of a returning monster that is not the studio's. The text is model-written.
name: The Monster
monstrous: 10
lighting: { left: "#d6ff7a", right: "#f0ff9a", glow: "#4f9a1e" }
description: It is just as they remember it, but bigger.
notes: |
  **At 0.** In the first two acts it withdraws, and you restore it. In the third, go to the endings.
