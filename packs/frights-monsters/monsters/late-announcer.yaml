name: The Late Announcer
monstrous: 4
sound: late-announcer
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#5a9a3a" }
description: |
  He comes on after the anthem, on a channel that no station owns. Lately he has been seen away from the
  set.
notes: |
  **Wants.** An audience. Those who watch to the end are in the studio tomorrow night, applauding.

  **Situations.** He reads tomorrow's news, and you are in it. Every set in the shop window turns to follow
  you. He has one question for you, and ten seconds on the clock.

  **At 0.** He shrinks to a white dot, promising to be right back.
