name: Chainsaw
icon: chainsaw
colour: "#c21f33"
description: >-
  Starts on the ninth pull. You have time for eight.
