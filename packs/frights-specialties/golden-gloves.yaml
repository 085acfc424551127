name: Golden Gloves
icon: boxing-glove
colour: "#b5481f"
description: >-
  Applies when you can get close enough to throw a punch.
