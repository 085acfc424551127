name: Knows Every Shortcut
icon: treasure-map
colour: "#1f8a7a"
description: >-
  Applies when you are on home ground, and there might be another way out.
