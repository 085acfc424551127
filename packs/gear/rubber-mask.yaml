name: Rubber Mask
icon: devil-mask
colour: "#2f8f5b"
description: >-
  Hilarious the first time. The second time, everyone assumes it is you again.
