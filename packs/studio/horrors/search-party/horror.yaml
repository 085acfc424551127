name: The Search Party
lighting: { left: "#fff6c8", right: "#7fb8ff", glow: "#27496b" }
description: |
  Men and women in streaming yellow slickers and rain hats, walking abreast, an arm's length apart. Under
  each hat there is no face, only the round white glare of a flashlight lens. Each has a long probing pole,
  and a sodden MISSING notice pinned to the chest, with the photograph washed blank. Moss has grown on their
  shoulders.
