name: Last Skate
caption: Everybody off the floor.
colour: "#7a1238"
description: |
  October 1986. The Moonglow Roller Rink comes down in the morning, and the old Saturday crew have let
  themselves in for one more night of warm beer and slow songs. None of them has been back in seven years.
  None of them sent the invitations.

  One evening for a GM and up to six players, with a map and a ready cast. The text and art are model-written.
