name: The Tenant
monstrous: 10
sound: tenant
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#3f8a5a" }
description: |
  A hermit crab that outgrew shells, then boats. It is wearing the Hendersons' beach house, and the porch
  light still works.
notes: |
  **Wants.** Somewhere roomier. It has been looking at the town hall.

  **Situations.** The house where you took shelter stands up. A claw comes through the wall and starts
  taking measurements. It has both ends of the pier, and you are in the middle.

  **At 0.** It backs out of the house, pale and soft, and runs for the sea. The Hendersons are upstairs, and
  want a word.
