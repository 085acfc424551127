name: Last Skate II
follows: starter
caption: This time, get it right.
colour: "#14606b"
backdrop: sunset
lighting: { left: "#5ff0ff", right: "#ff4f9a", glow: "#0f8f9c" }
maps: [map, level-two]
description: |
  October 1988. Crescent Pines Mall opens in the morning, with sixty shops, a fountain and a lovely old maple
  floor that the developer got for nothing. Six of the staff have been asked to stay late for safety training.
  There seems to be a mistake on their name badges.

  One evening for a GM and three to six players, with two maps and a ready cast. It follows _Last Skate_, and
  plays with any of its survivors or with none. The text and art are model-written.
