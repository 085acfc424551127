name: Baseball Bat
icon: baseball-bat
colour: "#c21f33"
description: >-
  Good for one solid hit, after which you will drop it next to the body and turn your back.
