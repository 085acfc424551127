name: Flare Pistol
icon: distress-signal
colour: "#d1402a"
description: >-
  One white star, for forty seconds. Everything for miles will know where you are.
