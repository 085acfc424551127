# The text is model-written.
name: The Low Place
sound: low-place
lighting: { left: "#b8c8ff", right: "#ffc46b", glow: "#1c1f5a" }
description: |
  A perfectly black ball, the size of a head, with a thin ring of bent golden light round it. Under it,
  everything that it has drawn in is packed into the shape of a neck and stooping shoulders: spoons, keys,
  coins, spectacles, floorboards, a shoe. More small things spiral in towards it, stretched long, and a
  plumb bob on a string points straight at its face.

  **Playing it.** It is not angry, or anything else. It is only downhill. Begin with a pencil that will not
  stay on a table, and tilt the world one degree a scene. If you have died, you are still falling, and can
  be heard: ask the others to pass things down.
notes: |
  There is a spot that is lower than everything round it, from every side. It was the size of a pinhead, and
  harmless, until people found out how useful it was. Now it has enough stuck to it to stand up and look for
  more.

  It takes loose things, lightest first, and has no hold on what is tied down. It can only move by falling
  towards the heaviest thing near it. Nothing that went in has landed yet, and the first thing is still on
  its string.

  **Reveal it in steps:** a coin that rolls uphill; lamps, hanging at a slant; a voice drawn out long and
  deep; a stooping heap of lost property; the ring of light, and what is not inside it.
moves:
  - name: Turn out their pockets
    icon: two-coins
    column: 1
    effect: takeGear
    description: It slips from a Character's fingers and falls along the floor, round a corner and away.
  - name: Tilt the room
    icon: falling
    column: 1
    effect: story
    map: drag
    sound: scratching
    description: Nothing looks any different. A Character is simply sliding, with the furniture.
  - name: Bring everything with it
    icon: vortex
    column: 2
    effect: wounds
    wounds: 3
    map: reveal
    sound: low-place
    description: It stoops in at one door, and every fork, nail and splinter in the room goes to meet it.
  - name: Draw them out
    icon: spiral-arrow
    column: 2
    effect: debilitated
    permanent: true
    description: A Character only reached towards it. That arm is now a good deal longer than the other.
  - name: Drink the light
    icon: eclipse
    column: 3
    effect: story
    map: deepen
    sound: low-place
    description: The light bends away from the lamps in long gold threads, and all of it goes one way.
  - name: Let them fall
    icon: black-hole-bolas
    column: 3
    effect: kill
    sound: low-place
    description: |
      A Character goes in, thin as a wire. Their face stays on the rim for hours, slowly turning red.
  - name: Swing the doors
    icon: wooden-door
    free: true
    effect: story
    map: open
    description: Every door in the room drifts open, and points the same way.
  - name: Swallow the sound
    icon: hidden
    free: true
    effect: story
    map: hush
    description: Their words slide off sideways before anybody can hear them.
