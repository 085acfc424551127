name: Hot-Rodder
icon: steering-wheel
colour: "#1f8a7a"
description: >-
  Applies when you are at the wheel of anything with an engine.
