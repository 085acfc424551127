name: Hold Still
caption: This will only take forever.
colour: "#23346b"
backdrop: trails
lighting: { left: "#dff0ff", right: "#ff4a3a", glow: "#8a1420" }
maps: [summit, vault]
description: |
  February 1987. For forty years a telescope under Mount Sorrel has been taking a single photograph of an
  empty patch of sky. Tonight there is champagne, a blizzard on the way, and a small party to watch it being
  developed.

  One evening for a GM and three to six players, with two maps and a ready cast. The text and art are
  model-written.
