name: The Operator
lighting: { left: "#8affe8", right: "#ffb04f", glow: "#14605f" }
description: |
  The ghost of a switchboard operator of the 1940s, blue-grey and half transparent, with rolled hair, a neat
  collar, a headset and a horn mouthpiece on her breastbone. Her eyes are two small amber switchboard lamps,
  and her lipsticked smile is scorched at the corners. Dozens of red and black cloth cords with brass plugs
  rise from behind her head, like hair under water.
