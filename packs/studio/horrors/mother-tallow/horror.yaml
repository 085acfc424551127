# The text is model-written.
name: Mother Tallow
sound: mother-tallow
lighting: { left: "#ffe9b0", right: "#ff7a2a", glow: "#7a3410" }
description: |
  A stooped old woman made of yellow candle fat, in a black shawl. Her long face has run and set many times,
  so that the eyes are two deep thumb holes and the chin hangs in drips. A crown of seven crooked candles
  burns on her head, and the light glows through her cheeks. Her fingers are tapers, and she holds a long
  iron snuffer.

  **Playing her.** She is everybody's grandmother, and thinks that you look thin. She calls people "my
  light", pinches an arm to see what is on it, and never asks for more than she is owed. If you have died,
  you have been dipped: stand in a corner and burn nicely.
notes: |
  She was chandler to a poorhouse in the winter of 1816, when there were no sheep, and yet the candles never
  ran short. She lends them still. Each grants a wish while it burns, and it burns somebody's years. Then
  she calls for the fat.

  She sees only what flame lights, and is blind by electricity or in the dark. Cold sets her hard. Six of
  the candles in her crown are debtors'. The seventh is her own, and only her snuffer will put it out.

  **Reveal her in steps:** a smell of mutton; a warm drip from above; a candle that nobody lit; seven small
  flames, coming along at the height of a stoop; the thumb holes.
moves:
  - name: Snuff the lamps
    icon: candle-light
    column: 1
    effect: story
    map: douse
    sound: mother-tallow
    description: An iron cone comes down over each bulb in turn. It ought not to work on bulbs.
  - name: Pinch an arm
    icon: grab
    column: 1
    effect: marked
    map: behind
    description: Warm, soft fingers take up a fold of a Character, and somebody says, "That will do nicely."
  - name: Give them a kiss
    icon: burning-embers
    column: 2
    effect: wounds
    wounds: 3
    map: reveal
    sound: mother-tallow
    description: She bends over them fondly, and her whole face runs, scalding.
  - name: Dip them
    icon: dripping-goo
    column: 2
    effect: trapped
    description: One coat, and let it set. A Character can still breathe. It takes about twenty coats.
  - name: Run under the door
    icon: wooden-door
    column: 3
    effect: story
    map: appear
    description: A yellow puddle spreads from under it, with seven flames afloat, and starts to stand up.
  - name: Put them out
    icon: candle-skull
    column: 3
    effect: kill
    sound: mother-tallow
    description: |
      She lifts the snuffer to her own crown. Across the room, a Character stops, and smokes a little.
  - name: Make them gutter
    icon: light-bulb
    free: true
    effect: story
    map: flicker
    description: The electric light leans over, as if in a draught.
  - name: Melt away
    icon: hidden
    free: true
    effect: story
    map: vanish
    description: There is only a shawl on the floor, and a warm place.
