name: Car Keys
icon: car-key
colour: "#1f8a9c"
description: >-
  Eleven keys on one ring, and all of them identical when your hands shake.
