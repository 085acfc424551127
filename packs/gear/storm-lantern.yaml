name: Storm Lantern
icon: old-lantern
colour: "#c98a1e"
light: glow
description: >-
  Stays lit in any wind, and shows you a circle about as big as a grave.
