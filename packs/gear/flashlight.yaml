name: Flashlight
icon: flashlight
colour: "#cf7416"
light: beam
description: >-
  Works perfectly in the store, in the car and in daylight. Otherwise, try hitting it.
