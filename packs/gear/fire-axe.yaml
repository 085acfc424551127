name: Fire Axe
icon: fire-axe
colour: "#c21f33"
description: >-
  The glass said to break it in an emergency. It did not say who would end up holding the axe.
