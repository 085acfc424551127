# The text is model-written.
name: The Search Party
sound: search-party
lighting: { left: "#fff6c8", right: "#7fb8ff", glow: "#27496b" }
description: |
  Men and women in streaming yellow slickers and rain hats, walking abreast, an arm's length apart. Under
  each hat there is no face, only the round white glare of a flashlight lens. Each has a long probing pole,
  and a sodden MISSING notice pinned to the chest, with the photograph washed blank. Moss has grown on their
  shoulders.

  **Playing them.** They are here to help. They walk in line, call a name, and prod whatever might be a body
  until it is one. They are very tired, and so glad to have found you. If you have died, you have been given
  a slicker and a place on the end of the line: call for your friends.
notes: |
  In 1953 forty volunteers went into the woods after a surveyor who had been home all along. Nobody sounded
  the recall. They turn out wherever somebody was lost and not looked for, and bring in whoever they find.

  They sweep in a straight line and never look behind them. They take anybody who answers to a name or is
  held in a beam. Three long blasts on a horn mean that the search is over.

  **Reveal them in steps:** a name, called far off; lights among the trees; a chalk cross on a door; a row
  of wet hats along a window; what is under the hats.
moves:
  - name: Call a name
    icon: screaming
    column: 1
    effect: story
    sound: search-party
    description: |
      It is a Character's own, in the voice of somebody who loves them and has been out all night.
  - name: Catch them in the beam
    icon: flashlight
    column: 1
    effect: incapacitated
    map: reveal
    description: The light finds a face, and stays on it. It is such a relief that the legs go.
  - name: Probe the ground
    icon: dark-squad
    column: 2
    effect: wounds
    wounds: 3
    map: appear
    sound: footsteps
    description: The line comes through, one step at a time, putting its poles into everything soft.
  - name: Split into teams
    icon: treasure-map
    column: 2
    effect: story
    map: separate
    sound: whistle
    description: |
      A whistle blows, wet arms link between them, and they are being walked in different directions.
  - name: Post a notice
    icon: papers
    column: 3
    effect: marked
    permanent: true
    map: deepen
    description: |
      A Character's face is on every wall, with what they are wearing, and where they were last seen. It is
      here.
  - name: Bring them in
    icon: shadow-follower
    column: 3
    effect: kill
    sound: search-party
    description: A blanket goes round the shoulders, and then over the head. The line is one longer.
  - name: Stop and listen
    icon: hidden
    free: true
    effect: story
    map: hush
    description: A hand goes up, and forty people hold their breath, as they have for years.
  - name: Try every door
    icon: wooden-door
    free: true
    effect: story
    map: open
    sound: creak
    description: A door swings in, a beam goes once round the room, and chalk squeaks.
