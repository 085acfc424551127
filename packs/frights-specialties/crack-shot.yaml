name: Crack Shot
icon: winchester-rifle
colour: "#b5481f"
description: >-
  Applies when you have something to shoot or throw, and a moment to aim it.
