name: Shotgun
icon: winchester-rifle
colour: "#8a5a2a"
description: >-
  Two shells, and a pocket that you were sure held more.
