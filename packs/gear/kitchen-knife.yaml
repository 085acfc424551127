name: Kitchen Knife
icon: kitchen-knives
colour: "#c21f33"
description: >-
  The biggest one left in the block. There is a bigger slot.
