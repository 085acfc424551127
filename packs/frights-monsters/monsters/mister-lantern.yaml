name: Mister Lantern
monstrous: 6
sound: mister-lantern
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#1f7a6b" }
description: |
  Something from the sea floor that has studied us for years and bought a good suit. In fog, it passes for a
  man with a lamp.
notes: |
  **Wants.** Company. It leads people down the beach, and cannot think why they stop talking.

  **Situations.** A friendly light offers to see you home. It asks you to dance, and the tide is already
  round your knees. It has been practising your mother's voice.

  **At 0.** The suit folds up on the sand, and a small light swims away.
