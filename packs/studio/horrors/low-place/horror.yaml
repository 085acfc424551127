name: The Low Place
lighting: { left: "#b8c8ff", right: "#ffc46b", glow: "#1c1f5a" }
description: |
  A perfectly black ball, the size of a head, with a thin ring of bent golden light round it. Under it,
  everything that it has drawn in is packed into the shape of a neck and stooping shoulders: spoons, keys,
  coins, spectacles, floorboards, a shoe. More small things spiral in towards it, stretched long, and a plumb
  bob on a string points straight at its face.
