name: Light on Your Feet
icon: roller-skate
colour: "#1f8a7a"
description: >-
  Applies when the floor is slick, tilting or on its way somewhere else.
