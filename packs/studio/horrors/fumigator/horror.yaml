# The text is model-written.
name: The Fumigator
sound: fumigator
lighting: { left: "#d8ff8a", right: "#ffb04f", glow: "#6f8a1e" }
description: |
  A big man in a hooded smock cut from a fumigation tent, in wide orange and blue stripes. He wears a black
  rubber gas mask with two round, fogged eyepieces and a ribbed hose, and carries a long brass spray wand,
  filed to a point. Yellow-green vapour leaks from his seams, and dead moths lie on his shoulders.

  **Playing him.** He bears nobody any ill will, and he is thorough. He tags a door, tapes the cracks and
  treats the room, and then he does the next. He never runs, because there is nowhere that he has not
  thought of. If you have died, you are on the crew: hold the tape.
notes: |
  Orrin Sayle tented a rooming house in 1961, and signed it empty without trying the attic. When he heard
  the coughing he went back in, and the gas has been wearing his suit ever since. It answers any work order,
  and cannot leave until the premises are certified clear.

  A blade only lets a little of him out. He will not cross a draught, and he stops to read anything that
  looks official.

  **Reveal him in steps:** a smell of almonds; dead moths along a sill; a red tag on a door; stripes, moving
  in the fog; the eyepieces, with nothing behind them.
moves:
  - name: Tape the cracks
    icon: wooden-door
    column: 1
    effect: story
    map: lock
    sound: scratching
    description: There is a long rip of tape, four times over, from the other side of the door.
  - name: Give them a whiff
    icon: poison-cloud
    column: 1
    effect: incapacitated
    sound: fumigator
    description: One puff through the keyhole, and a Character is on the floor, wondering who is baking.
  - name: Work the wand
    icon: gas-mask
    column: 2
    effect: wounds
    wounds: 3
    map: reveal
    sound: fumigator
    description: |
      He steps out of the fog and probes the corners with a yard of pointed brass. They are in the corners.
  - name: Flush them out
    icon: poison-cloud
    column: 2
    effect: story
    map: separate
    description: |
      The vapour rolls in at knee height and rises. Everybody runs, and nobody picks the same door.
  - name: Tag for treatment
    icon: price-tag
    column: 3
    effect: marked
    permanent: true
    map: behind
    description: |
      Something tugs at a Character's collar. It is a red tag, wired on, with a time written in.
  - name: Pitch the tent
    icon: gas-mask
    column: 3
    effect: kill
    sound: fumigator
    description: Striped canvas drops over one Character and is clipped shut. It billows for a while.
  - name: Fog the lamps
    icon: light-bulb
    free: true
    effect: story
    map: flicker
    description: Every bulb in the room grows a green halo, and the moths drop off it one by one.
  - name: Stop the crickets
    icon: cricket
    free: true
    effect: story
    map: hush
    description: Everything small that was alive in the walls stops at once.
