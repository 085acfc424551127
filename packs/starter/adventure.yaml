name: Last Skate
caption: Everybody off the floor.
colour: "#7a1238"
backdrop: sunset
lighting: { left: "#5ff0ff", right: "#ff3d6e", glow: "#d4182b" }
maps: [map, mini-golf]
description: |
  October 1986. The Moonglow Roller Rink comes down in the morning, and the old Saturday crew have let
  themselves in for one more night of warm beer and slow songs. None of them has been back in seven years.
  None of them sent the invitations.

  One evening for a GM and three to six players, with two maps and a ready cast. The text and art are
  model-written.
