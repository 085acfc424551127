name: The Thirst
monstrous: 5
sound: thirst
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#c8862a" }
description: |
  A saguaro that stood too near the test range. It is always a little closer to the motel than it was.
notes: |
  **Wants.** Water. It has finished the wells, the pool and the radiators, and knows what people are made
  of.

  **Situations.** There was no cactus outside that window at supper. Roots come up the drain while you are
  washing. It opens its arms, and the only way out is between them.

  **At 0.** It bursts, and it rains for a full minute. By morning the whole valley is in seedlings.
