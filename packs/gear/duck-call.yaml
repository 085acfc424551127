name: Duck Call
icon: flute
colour: "#3c7a74"
description: >-
  Walnut and a brass reed. Something nearly always answers.
