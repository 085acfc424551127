# The text is model-written.
name: The Dust Sheets
sound: dust-sheets
lighting: { left: "#e6f0ff", right: "#c9a8ff", glow: "#4a4470" }
description: |
  Shapes under grey-white dust sheets, tied at the neck with twine, each with a manila auction tag. Some
  have the corners of a chair back or a lampshade, and some have shoulders. The nearest has its cloth sucked
  tight over brows, eye sockets and a wide-open mouth, and one carved wooden claw foot reaches from under
  the hem like a hand.

  **Playing them.** They are closing up the house. Whatever is not being used must be covered, and they are
  gentle about it. They glide on casters and stand about in rooms as though they had always been there. If
  you have died, you have been put away nicely: tell us what piece you are.
notes: |
  The Averills shut up their house in 1929, saying that they would be back in the spring. The covers kept
  faith for so long that they forgot there had been anything under them. They go with the furniture, to any
  place where a person has been put away and not visited.

  They cover whatever is idle: a thing put down, or somebody who is not being spoken to. They leave alone
  anything tagged SOLD. Pulling one off only lets it loose.

  **Reveal them in steps:** a squeak of casters; a covered chair that nobody covered; one piece too many in
  a room; a sheet, breathing; the face in the cloth.
moves:
  - name: Put it away
    icon: price-tag
    column: 1
    effect: takeGear
    description: |
      They set it down for a moment. There are now nine small covered shapes, and it is under none of them.
  - name: Rearrange the room
    icon: wooden-door
    column: 1
    effect: story
    map: lock
    sound: dust-sheets
    description: Something the size of a wardrobe is standing against the door, and has been for years.
  - name: Crowd in
    icon: ghost
    column: 2
    effect: wounds
    wounds: 3
    map: appear
    sound: dust-sheets
    description: They roll in from every wall, with all their corners, until there is no floor left.
  - name: Throw a cover
    icon: ghost
    column: 2
    effect: trapped
    description: It settles from above with a sigh. The twine ties itself.
  - name: Shut up the wing
    icon: candle-light
    column: 3
    effect: story
    map: deepen
    sound: chill
    description: The lamps are bagged and the windows hung. It is going to be a long time until spring.
  - name: Add to the inventory
    icon: armchair
    column: 3
    effect: kill
    sound: dust-sheets
    description: The shape under the cloth struggles, and then squares off. It is rather a good chair.
  - name: Bag the lamp
    icon: light-bulb
    free: true
    effect: story
    map: douse
    description: A cloth drops over the light, and glows for a while.
  - name: Pass for furniture
    icon: hidden
    free: true
    effect: story
    map: vanish
    description: Somebody snatches off the cover. It is a hatstand.
