name: The Lamp-Eater
monstrous: 7
sound: lamp-eater
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#4f8a2a" }
description: |
  A moth with the wingspan of a mail plane. Whatever light it drinks never shines again.
notes: |
  **Wants.** Every light in the county, and then the small bright one behind your eyes.

  **Situations.** It settles on the car, and the headlamps start to dim. Its dust drifts down, and you are
  so very sleepy. You are holding the last flashlight.

  **At 0.** It climbs towards the moon until it is out of sight. The moon looks a little smaller.
