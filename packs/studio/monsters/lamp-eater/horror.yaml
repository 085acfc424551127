# The text is model-written.
# Its portrait and sound are those of this monster in packs/frights-monsters.
from: lamp-eater
name: The Lamp-Eater
monstrous: 10
sound: lamp-eater
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#4f8a2a" }
description: |
  A moth with the wingspan of a mail plane, in a great ruff of cream fur. It has red eyes like traffic
  lamps, two feathered feelers, and a staring yellow eyespot on each brown wing. It holds a light bulb in
  its forelegs and sips at it through a coiled tongue. Whatever light it drinks never shines again.
notes: |
  **Wants.** Every light in the county, and then the small bright one behind your eyes.

  **Show it in steps:** far lights going out in a row; grey dust on a sill; a tongue, uncoiling towards a
  bulb; two yellow eyes, ten feet apart; the wings that they are painted on.

  **It knows** only what shines, and goes to the brightest. It cannot tell a light from its reflection, and
  camphor makes it reel.

  **At 0.** In the first two acts it blunders up into the dark, and you restore it. In the third, go to the
  endings.
