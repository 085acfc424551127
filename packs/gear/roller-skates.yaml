name: Roller Skates
icon: roller-skate
colour: "#b82a86"
description: >-
  Nothing on legs can catch you, until the gravel starts.
