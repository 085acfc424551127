name: Boombox
icon: boombox
colour: "#b82a86"
description: >-
  Eight D batteries, and loud enough to cover any scream from the next room.
