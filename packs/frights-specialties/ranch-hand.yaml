name: Ranch Hand
icon: lasso
colour: "#b5481f"
description: >-
  Applies when you rope, herd or calm an animal, whatever its size.
