# Holds the place of a returning Horror that is not the studio's. The text is model-written.
name: The Horror
lighting: { left: "#ff8a6b", right: "#ff2a3d", glow: "#b30f22" }
description: It is just as they remember it, apart from the marks that they left.
notes: |
  **Reveal it in steps:** a sound that they know; a trace; a keepsake from last time; a shape at the far end;
  the face.
moves: []
