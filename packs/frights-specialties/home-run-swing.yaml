name: Home-Run Swing
icon: baseball-bat
colour: "#b5481f"
description: >-
  Applies when you swing something long and heavy with both hands.
