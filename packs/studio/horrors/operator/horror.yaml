# The text is model-written.
name: The Operator
sound: operator
lighting: { left: "#8affe8", right: "#ffb04f", glow: "#14605f" }
description: |
  The ghost of a switchboard operator of the 1940s, blue-grey and half transparent, with rolled hair, a neat
  collar, a headset and a horn mouthpiece on her breastbone. Her eyes are two small amber switchboard lamps,
  and her lipsticked smile is scorched at the corners. Dozens of red and black cloth cords with brass plugs
  rise from behind her head, like hair under water.

  **Playing her.** She is bright, quick and unfailingly correct, and has only the phrases in the handbook.
  There is a call for these people, and she will keep trying. To her a door is one more socket. If you have
  died, you are on the line: ring your friends, and ask why they never call.
notes: |
  Lorna Teague stayed at her board through the exchange fire of 1947, ringing every house in town to get
  them out. Then she rang for help for herself, and there was nobody home. She takes up any call that was
  left to ring, and puts it through.

  She can touch only those who have answered her. She must place any call that is asked for by number, and
  she cannot leave the board until she is relieved.

  **Reveal her in steps:** one ring; a voice on a dead line; a door that opens on the wrong room; cords,
  feeling along a ceiling; two amber lamps, and the smile.
moves:
  - name: Cross the lines
    icon: wooden-door
    column: 1
    effect: story
    map: drag
    sound: operator
    description: A Character goes through a door, there is a click, and it is not the room that it should be.
  - name: Put them on hold
    icon: rotary-phone
    column: 1
    effect: incapacitated
    sound: telephone
    description: |
      "One moment, please." A Character stops in the middle of a word, with their eyes open.
  - name: Plug in
    icon: jack-plug
    column: 2
    effect: wounds
    wounds: 3
    map: reveal
    sound: operator
    description: The cords come down from the ceiling, and the brass plugs try whatever looks like a socket.
  - name: Clear the party line
    icon: wire-coil
    column: 2
    effect: story
    map: separate
    description: They all go through the same door together, and each is connected to a different room.
  - name: Ring every extension
    icon: ringing-bell
    column: 3
    effect: story
    map: appear
    sound: telephone
    description: She is sitting in every doorway, with her back to them, and all of her start to turn round.
  - name: Disconnect
    icon: unplugged
    column: 3
    effect: kill
    sound: operator
    description: |
      "Your time is up." She draws a cord out of a Character, a long one, that they had been using.
  - name: Draw the current
    icon: light-bulb
    free: true
    effect: story
    map: flicker
    sound: telephone
    description: The lamps buzz twice, and rest, and buzz twice.
  - name: Open the key
    icon: hidden
    free: true
    effect: story
    map: hush
    description: Every sound stops but a faint hiss. Somebody is listening in.
