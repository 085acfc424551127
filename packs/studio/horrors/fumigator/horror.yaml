name: The Fumigator
lighting: { left: "#d8ff8a", right: "#ffb04f", glow: "#6f8a1e" }
description: |
  A big man in a hooded smock cut from a fumigation tent, in wide orange and blue stripes. He wears a black
  rubber gas mask with two round, fogged eyepieces and a ribbed hose, and carries a long brass spray wand,
  filed to a point. Yellow-green vapour leaks from his seams, and dead moths lie on his shoulders.
