name: Strong Back
icon: weight-lifting-up
colour: "#b5481f"
description: >-
  Applies when something must be lifted, dragged or held shut.
