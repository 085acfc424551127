name: Mixtape
icon: audio-cassette
colour: "#b82a86"
description: >-
  Ninety minutes of everything you could not say. You do not remember recording side B.
