# The text is model-written.
name: The Paperhanger
sound: paperhanger
lighting: { left: "#d8ffd0", right: "#ff9ab0", glow: "#3f6b3a" }
description: |
  A man pressing out from behind wallpaper: arsenic green, striped, with cabbage roses. The paper is
  stretched over his flat cap, his face and one spread hand, with a rose over each eye. It has torn at the
  mouth, showing wooden laths like teeth. Paste runs from the seams, and his other hand has come through,
  grey with plaster, holding a trimming knife.

  **Playing him.** He is a quiet tradesman who whistles through his laths, and he has never met a fault that
  could not be covered. He slides along the pattern, hangs a fresh drop ahead of himself, and steps into
  that. If you have died, you are a repeat: turn up every twenty-one inches.
notes: |
  In 1889 Josiah Crake was paid double to paper a nursery in arsenic green, over the stains of the last
  child, and ask nothing. He did eleven such rooms, and was found behind the twelfth. He comes wherever
  something has been covered up, to make a proper job of it.

  He lives in the paper, and can reach an arm's length out of it. Steam lifts him. Under all the layers
  there is one first strip, and that is the only one that he cannot leave.

  **Reveal him in steps:** a smell of wet paste; roses, where the wall was plain; a door that is not there
  now; a bulge, keeping pace along a wall; the laths.
moves:
  - name: Paper over the door
    icon: wooden-door
    column: 1
    effect: story
    map: lock
    sound: paperhanger
    description: There are two slaps of a brush. It is a very nice wall, and the pattern matches perfectly.
  - name: Let the green breathe
    icon: rose
    column: 1
    effect: incapacitated
    description: The roses smell of mice and garlic. A Character sits down, and watches them go round.
  - name: Trim the edge
    icon: box-cutter
    column: 2
    effect: wounds
    wounds: 3
    map: reveal
    sound: paperhanger
    description: |
      A grey hand comes out of the wall and runs the knife along it, at the height of whoever is there.
  - name: Hang a drop
    icon: large-paint-brush
    column: 2
    effect: trapped
    description: A wet sheet comes down over a Character, and is brushed out from the middle.
  - name: Repeat the pattern
    icon: shadow-follower
    column: 3
    effect: story
    map: appear
    sound: scratching
    description: There is a face between the roses. It is between all of the roses.
  - name: Smooth out the bubble
    icon: paint-roller
    column: 3
    effect: kill
    sound: paperhanger
    description: A Character makes an unsightly lump. He works it patiently towards the edge until it is gone.
  - name: Cover the window
    icon: light-bulb
    free: true
    effect: story
    map: douse
    description: The light turns green, with a shadow of roses, and then he puts on a second layer.
  - name: Lie flat
    icon: hidden
    free: true
    effect: story
    map: vanish
    description: The bulge sinks. It was only damp.
