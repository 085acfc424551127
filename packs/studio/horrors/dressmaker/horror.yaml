# The text is model-written.
name: The Dressmaker
sound: dressmaker
lighting: { left: "#ffd9e8", right: "#ff4a6a", glow: "#7a1a4a" }
description: |
  A tall, narrow woman in a high-collared black dress, with a yellow tape measure round her neck. Her head
  is sewn into the calico of a dress form, with a seam down the middle, two crosses of red thread for eyes
  and a fan of glass-headed pins where the mouth should be. She holds up a pair of tailor's shears as long
  as her forearm.

  **Playing her.** She is a professional, and everybody is the wrong shape. She measures twice, lightly,
  from behind, and then she cuts. She cannot speak for the pins, but she tuts. If you have died, you have
  been made up into something, and you hang beautifully.
notes: |
  Adela Thrale made wedding clothes and shrouds, from the same bolt, until 1926, when a family sent back a
  year's work unpaid. She sewed herself into her own dress form. Wherever a piece of her work is spoiled,
  she comes to make it good, and she finds the material locally.

  She cannot pass a tear without mending it, and cannot measure anyone whose clothes are inside out. One red
  thread holds all of her together.

  **Reveal her in steps:** a treadle in another room; a chalk line on a sleeve; a tape, drawn across the
  shoulders; a narrow figure among the coats; the calico face.
moves:
  - name: Take a measurement
    icon: measure-tape
    column: 1
    effect: story
    map: behind
    sound: shiver
    description: Something cool goes round a Character's neck, pauses, and is whisked away.
  - name: Tack them down
    icon: sewing-needle
    column: 1
    effect: trapped
    description: |
      They only leaned there for a second. Their sleeve is sewn to it, with forty stitches to the inch.
  - name: Cut on the bias
    icon: scissors
    column: 2
    effect: wounds
    wounds: 3
    map: reveal
    sound: dressmaker
    description: The shears run across the room without closing, the way that they do through silk.
  - name: Take it in
    icon: sewing-string
    column: 2
    effect: debilitated
    permanent: true
    description: A few quick stitches, and two fingers, or two eyelids, are much tidier as one.
  - name: Reel in the thread
    icon: sewing-string
    column: 3
    effect: story
    map: drag
    sound: scratching
    description: The loose thread at a Character's cuff goes taut. It runs under the door, and so do they.
  - name: Cut to the pattern
    icon: scissors
    column: 3
    effect: kill
    sound: dressmaker
    description: She follows the chalk exactly. There is hardly any waste.
  - name: Work the treadle
    icon: sewing-machine
    free: true
    effect: story
    map: flicker
    sound: dressmaker
    description: A sewing machine runs in the next room, and the lamps dip in time with it.
  - name: Close the fitting room
    icon: wooden-door
    free: true
    effect: story
    map: slam
    description: The door is shut briskly, for the customer's privacy.
