name: Pipe Wrench
icon: monkey-wrench
colour: "#1f8a9c"
description: >-
  Fixes most things. Discourages the rest.
