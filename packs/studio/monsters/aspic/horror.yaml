name: The Aspic
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#3f9a2a" }
description: |
  A lime gelatin salad as big as a delivery van, turned out of a fluted, three-tiered mould, on a frill of
  lettuce. Two stuffed olives serve it for eyes, over a sagging mouth with teeth of miniature marshmallow.
  Suspended inside are carrot slices, a wristwatch, a pair of spectacles and a mailman's cap. It has a
  rosette of mayonnaise on top, and a blue ribbon.
