name: Seen It All
icon: coffee-pot
colour: "#8a3fa8"
description: >-
  Applies when you meet the unspeakable by refusing to be impressed.
