name: Flask of Coffee
icon: coffee-pot
colour: "#6b4428"
description: >-
  Brewed on Tuesday. Your hands have not been steady since.
