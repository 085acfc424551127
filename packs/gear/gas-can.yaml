name: Gas Can
icon: jerrycan
colour: "#cf7416"
description: >-
  Enough to reach town, or to finish this for good. Not both.
