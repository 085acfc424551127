name: Binoculars
icon: binoculars
colour: "#4a7a3c"
description: >-
  For seeing exactly what it is, while it is still too far away to believe.
