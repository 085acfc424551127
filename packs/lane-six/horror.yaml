name: The Star-Nose
monstrous: 10
sound: star-nose
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#4f9a1e" }
description: |
  A mole the size of a delivery truck. She is blind, swims like an otter, and reads the world with
  twenty-two pink fingers that grow from her face.
notes: |
  **Wants.** A full larder before the frost. Her bite numbs, and she stores what she catches alive.

  **Show her in steps:** a ripple in the boards; a claw; the star, feeling round a door; all of her.

  **She knows** only what shakes the floor and what she touches. A ball on a lane sounds exactly like a fat
  worm in a tunnel.

  **At 0.** In the first two acts she dives, and you restore her. In the third, go to the endings.
