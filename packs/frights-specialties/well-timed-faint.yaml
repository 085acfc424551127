name: Well-Timed Faint
icon: knockout
colour: "#8a3fa8"
description: >-
  Applies when dropping to the floor happens to be the best thing you could do.
