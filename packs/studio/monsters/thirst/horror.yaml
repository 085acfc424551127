# The text is model-written.
# Its portrait and sound are those of this monster in packs/frights-monsters.
from: thirst
name: The Thirst
monstrous: 9
sound: thirst
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#c8862a" }
description: |
  A saguaro that stood too near the test range, twenty feet tall, with both arms raised. It has two slanting
  hollows with a green glow at the back of each, and a gaping mouth lined with spines. It wears a pale
  blossom on its head and a small pink one on a fist. It is always a little closer than it was.
notes: |
  **Wants.** Water. It has finished the wells and the radiators, and knows what people are made of.

  **Show it in steps:** a tap that coughs; a spine as long as a knitting needle; a white root, feeling out
  of a drain; a cactus where there was none at supper; its face.

  **It knows** where the nearest water is, to the drop. It will not put a root across salt, and once it has
  begun to drink it cannot stop.

  **At 0.** In the first two acts it drops an arm and sinks into the ground, and you restore it. In the
  third, go to the endings.
