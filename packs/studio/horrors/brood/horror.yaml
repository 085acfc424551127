# The text is model-written.
name: The Brood
sound: brood
lighting: { left: "#ffd27a", right: "#ff4a2a", glow: "#8a4a12" }
description: |
  Hollow, amber, translucent shells in the shape of hunched people, crusted with dry earth and split down
  the back. They have blank, bulging eyes set wide, and hooked digging claws folded under the chin. Out of
  the split in the nearest rises the thing that grew in it: soft and white, with round red eyes and
  crumpled, veined wings.

  **Playing them.** They have waited seventeen years for one night, and it is not about you. They dig up,
  climb whatever is upright, split and sing. Each has grown into the shape of whoever it fed on. If you have
  died, something with your face is drying its wings: go and show your friends.
notes: |
  They lie under the ground for seventeen years, sipping from whatever rests above, and take its shape. Most
  broods get trees. This one got people.

  They go to any steady drone, and climb anything that stands still. Cold stops them. For some minutes after
  the shell splits they are as soft as custard.

  **Reveal them in steps:** neat round holes; a dry ticking under the floor; an empty shell with a friend's
  face; something white, unfolding on a ceiling; the chorus.
moves:
  - name: Leave a shell
    icon: cracked-mask
    column: 1
    effect: story
    map: reveal
    description: |
      Somebody is standing in the corner with their back turned. The back is open, and there is nobody in
      it.
  - name: Open a burrow
    icon: hole
    column: 1
    effect: trapped
    sound: scratching
    description: |
      The ground is a crust over a shaft just wider than a leg, and something down there has hooks.
  - name: Come up everywhere
    icon: dark-squad
    column: 2
    effect: wounds
    wounds: 3
    map: appear
    sound: scratching
    description: The floor lifts in six places. They mean no harm. They only want something to climb.
  - name: Raise the chorus
    icon: sound-waves
    column: 2
    effect: debilitated
    map: flicker
    sound: brood
    description: |
      The noise passes through pain and out at the other side. The bulbs ring with it, and an ear runs.
  - name: Lay for next time
    icon: cricket
    column: 3
    effect: marked
    permanent: true
    map: behind
    description: |
      It is one quick, deep prick between the shoulders. It will not be any trouble for seventeen years.
  - name: Split the back
    icon: cracked-mask
    column: 3
    effect: kill
    sound: brood
    description: |
      A Character stops, takes hold of the wall, and hunches. It turns out that they were the shell.
  - name: Fall silent
    icon: hidden
    free: true
    effect: story
    map: hush
    description: The whole chorus stops on one beat, as it does when something has been noticed.
  - name: Smother the lamp
    icon: light-bulb
    free: true
    effect: story
    map: douse
    description: Wings pile against the light until it is brown, and then until it is out.
