name: Tow Rope
icon: rope-coil
colour: "#2f8f5b"
description: >-
  Thirty feet long, which is five feet short of the ground.
