name: The Beekeeper
lighting: { left: "#ffe27a", right: "#ff9a2a", glow: "#8a5f0a" }
description: |
  A stout figure in a hooded smock of old white linen, whose face is a flat, round disc of woven wicker. Dark
  honey runs through the weave, and honeycomb bulges from a tear at the shoulder. There is nobody inside but
  bees: they hang from the hood in a living beard and cloud the air. One gauntlet holds a dented tin smoker,
  and a black ribbon trails from the other.
