name: The Rig
sound: rig
lighting: { left: "#b0ffe0", right: "#ffb04f", glow: "#3f6b52" }
description: |
  Wooden men, life size, carved from white cedar and painted as duck guides. Each has one arm raised in a
  wave, a lead weight dragging on a cord, and the reed of a duck call set in a round hole of a mouth. They
  rock as if afloat, even indoors.

  **Playing them.** They hunt as they were taught: sit still, look friendly, call, and let the bird come in.
  Each can say one sentence, in the voice of whoever said it, over and over. They go only where the ground
  is wet. One is never the only one. If you have died, you are the newest, and your paint is still tacky:
  choose your sentence.
notes: |
  Eleven guides drowned in 1962, waiting for a bell that nobody rang. Ansa Tull carved their likenesses and
  moored them in the Widow Hole so that the dead would have something to come in to. They came. Ten days ago
  the moorings were cut.

  They want to be called in, and until then they will go on filling the club's bag. A shotgun or an axe
  wrecks one, and the next is already behind it. They are too sodden to burn.

  **Reveal them in steps:** a voice in the reeds; a man waving, far out; a wet cord across a dry floor; one,
  quite still, at a window; all of them.
moves:
  - name: Borrow a voice
    icon: lips
    column: 1
    effect: story
    sound: rig
    description: Something that a Character said tonight comes back from the dark, exactly, and then again.
  - name: Foul the line
    icon: anchor
    column: 1
    effect: trapped
    sound: chain
    description: A wet cord has taken two turns round an ankle, and the slack is running out of the room.
  - name: Bring the tide indoors
    icon: high-tide
    column: 2
    effect: story
    map: appear
    sound: pipes
    description: Black water wells between the boards of one room, and they rise with it. It is theirs for the night.
  - name: Raft up
    icon: dark-squad
    column: 2
    effect: wounds
    wounds: 3
    map: appear
    sound: three-knocks
    description: They drift in from every side, gently knocking, and do not stop when they meet in the middle.
  - name: Carve a likeness
    icon: chisel
    column: 3
    effect: marked
    permanent: true
    map: reveal
    sound: scratching
    description: A new one has joined them, wearing a living Character's face and coat. It is hollow, and wants filling.
  - name: Retrieve
    icon: drowning
    column: 3
    effect: kill
    description: An inch of water is enough. They go down through it on the end of a line, and something bobs up, waving.
  - name: Float the latch
    icon: wooden-door
    free: true
    effect: story
    map: open
    sound: creak
    description: A door drifts open at the pace of a turning boat. The step outside is wet.
  - name: Quiet the marsh
    icon: reed
    free: true
    effect: story
    map: hush
    description: Ten thousand ducks stop talking at once, as they do when somebody stands up in a blind.
