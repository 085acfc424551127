name: Lighter
icon: lighter
colour: "#cf7416"
description: >-
  An inch of light, a burnt thumb, and a fine way to find a gas leak.
