name: The Aperture
sound: aperture
lighting: { left: "#e8f4ff", right: "#ff3a2a", glow: "#8a1420" }
description: |
  It is not here. It is very far away, and looking. What you see is the place where its attention falls: a
  tall gap the shape of a person, white as an overexposed sky and full of black stars, with a ring of
  overlapping blades for a head. When the blades close there is a click, which you feel in your fillings.

  **Playing it.** It is not angry or hungry. It is taking a picture, and you keep moving. It sees whatever
  is lit and still, and it is blind in red light. It arranges things: chairs in rows, limbs at better
  angles, the tall ones at the back. If you have died, you are in the picture, and there is a space beside
  you.
notes: |
  In 1947 Edith Varga aimed a mercury mirror at an empty patch of sky and opened the shutter. A mirror works
  both ways. Something has been making a forty-year exposure of the Earth through it, and what it records
  does not stay behind. The exposure ends at 6:12 this morning.

  It cannot be hurt. It can be blurred by motion, hidden from in red light, dazzled for a minute by a flash,
  or shut out.

  **Reveal it in steps:** a click; colour draining from one object; a white shadow on a wall; stars going
  out in a ring, blade by blade; the figure, adjusting someone's chin.
moves:
  - name: Drain the colour
    icon: film-strip
    column: 1
    effect: takeGear
    description: Something that they put down is now a grey picture of itself, flat on the surface where it lay.
  - name: Compose the shot
    icon: puppet
    column: 1
    effect: incapacitated
    sound: shiver
    description: Huge, delicate pressures lift a Character's chin and square their shoulders. They cannot stop smiling.
  - name: Overexpose
    icon: sunbeams
    column: 2
    effect: wounds
    wounds: 3
    map: flicker
    sound: sting
    description: For a hundredth of a second the room is brighter than noon, and everyone can see their own bones. It leaves the lamps stuttering.
  - name: Crop the frame
    icon: eclipse
    column: 2
    effect: debilitated
    permanent: true
    description: A hand, an ear or a foot was outside the picture. The edge is perfectly straight, and does not bleed.
  - name: Pull focus
    icon: eye-target
    column: 3
    effect: marked
    permanent: true
    map: deepen
    description: Everything else goes soft and dim. One Character is sharper than a person has ever been, down to the cells.
  - name: Fix the image
    icon: chalk-outline-murder
    column: 3
    effect: kill
    sound: aperture
    description: Click. There is a white shape on the wall, caught halfway through a word, and a smell of vinegar.
  - name: Try the shutter
    icon: photo-camera
    free: true
    effect: story
    sound: aperture
    description: A small, dry click from straight overhead. That one was only for practice.
  - name: Take a light reading
    icon: light-bulb
    free: true
    effect: story
    map: flicker
    description: The lamps in one room dip and swell, a stop at a time, as though somebody were making up their mind.
