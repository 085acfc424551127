name: Lighter
icon: lighter
colour: "#cf7416"
light: glow
description: >-
  An inch of light, a burnt thumb, and a fine way to find a gas leak.
