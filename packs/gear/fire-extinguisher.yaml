name: Fire Extinguisher
icon: fire-extinguisher
colour: "#c21f33"
description: >-
  Last inspected in 1974. It is still reliably heavy.
