name: The Brood
lighting: { left: "#ffd27a", right: "#ff4a2a", glow: "#8a4a12" }
description: |
  Hollow, amber, translucent shells in the shape of hunched people, crusted with dry earth and split down the
  back. They have blank, bulging eyes set wide, and hooked digging claws folded under the chin. Out of the
  split in the nearest rises the thing that grew in it: soft and white, with round red eyes and crumpled,
  veined wings.
