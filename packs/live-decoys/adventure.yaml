name: Live Decoys
caption: If they wave, don't wave back.
colour: "#4a5220"
backdrop: reeds
lighting: { left: "#c0ffe0", right: "#ffb04f", glow: "#3f6b52" }
maps: [lodge, island]
description: |
  November 1983. It is the last weekend of the last season at the Teal Point Gun Club, and the highest tide
  in twenty years has just closed the causeway. Everyone is in for the night. So who are all those men
  standing out in the marsh?

  One evening for a GM and three to six players, with two maps and a ready cast. The text and art are
  model-written.
