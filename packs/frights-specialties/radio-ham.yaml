name: Radio Ham
icon: radio-tower
colour: "#5f9420"
description: >-
  Applies when a signal, a wire or a loudspeaker could turn things round.
