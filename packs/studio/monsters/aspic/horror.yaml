# The text is model-written.
name: The Aspic
monstrous: 10
sound: aspic
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#3f9a2a" }
description: |
  A lime gelatin salad as big as a delivery van, turned out of a fluted, three-tiered mould, on a frill of
  lettuce. Two stuffed olives serve it for eyes, over a sagging mouth with teeth of miniature marshmallow.
  Suspended inside are carrot slices, a wristwatch, a pair of spectacles and a mailman's cap. It has a
  rosette of mayonnaise on top, and a blue ribbon.
notes: |
  **Wants.** To be served. It has stood on the table all day and nobody has had any, so it is adding
  ingredients.

  **Show it in steps:** an empty platter; a wet green track; an olive at the keyhole; somebody's hat,
  hanging in mid-air; all three tiers.

  **It knows** that it took first prize, and holds still to be admired. It goes wherever water can, and
  shrinks from fresh pineapple. Everyone inside it is alive, and keeping well.

  **At 0.** In the first two acts it slops away down a drain to set again, and you restore it. In the third,
  go to the endings.
