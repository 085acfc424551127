name: Red Flashlight
icon: flashlight
colour: "#b3202c"
light: redBeam
description: >-
  An astronomer's lamp. It spares your night vision, and makes every stain look black.
