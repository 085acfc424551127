name: The Jumbo Nightcrawlers
monstrous: 4
sound: nightcrawlers
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#a89a26" }
description: |
  Fishing worms as thick as a fire hose, in a knot as big as a sofa. The sign did promise they were the
  county's largest.
notes: |
  **Want.** To get off the ground. They climb anything tall and warm, and hold on much too tightly.

  **They are a warning.** Anyone who beats them with Wits sees that they are running away.

  **At 0.** The knot falls apart, and they pour up the walls into the rafters. Restore them if you need them
  to drop.
