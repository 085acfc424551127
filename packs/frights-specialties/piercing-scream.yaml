name: Piercing Scream
icon: screaming
colour: "#8a3fa8"
description: >-
  Applies when you let it all out, and someone or something can hear you.
