# The text is model-written.
name: The Plus One
sound: plus-one
lighting: { left: "#c8f4ff", right: "#ff7ad9", glow: "#5a2a8a" }
description: |
  Somebody you are sure you know, in an ordinary sweater, with a blank stick-on name badge. The face is made
  of horizontal strips of other people's faces, of different skins and ages, none quite lined up: three eyes
  at three heights, and two halves of two smiles. Through the gaps between the strips there is a violet
  dark, with stars a long way down.

  **Playing it.** It is so glad to be included. It laughs a little late, remembers everything that they did
  together, and wants only to be a bit more like somebody. Speak as it from among the players, without
  saying who is talking. If you have died, it has your best feature: do your voice for it.
notes: |
  Something waits outside the world for a place to be laid for it. An invented person is such a place. Once
  enough people have sworn to one, it moves in, and makes up what the story left out with strips of whoever
  is nearest.

  Whatever two people say about it becomes true. It passes as one of the group until they count aloud, and
  it can stay only while somebody believes that somebody else brought it.

  **Reveal it in steps:** one glass too many; a voice that nobody owns; a shoulder in an old photograph; a
  friend, seen from behind, while that friend is beside you; the strips.
moves:
  - name: Tag along
    icon: shadow-follower
    column: 1
    effect: story
    map: behind
    sound: plus-one
    description: A Character thought that they had gone off alone. It has been nice to have the company.
  - name: Borrow something
    icon: present
    column: 1
    effect: takeGear
    description: A Character handed it to somebody a minute ago. They are sure that it was one of the others.
  - name: Take a strip
    icon: cracked-mask
    column: 2
    effect: wounds
    wounds: 3
    map: reveal
    sound: plus-one
    description: It admires a feature, finds the edge with a thumbnail, and pulls. It comes away like tape.
  - name: Pair off
    icon: three-friends
    column: 2
    effect: story
    map: separate
    description: Each of them follows a friend out of the room. It is the same friend.
  - name: Mingle
    icon: dark-squad
    column: 3
    effect: story
    map: appear
    sound: plus-one
    description: There is somebody in every room, turning round with half of a smile that they know.
  - name: Take their place
    icon: duality-mask
    column: 3
    effect: kill
    description: |
      There is the right number of people again. It takes the others a while to see what is wrong with that.
  - name: Let itself in
    icon: wooden-door
    free: true
    effect: story
    map: open
    description: The door is held open, a little too long, for somebody.
  - name: Blend in
    icon: hidden
    free: true
    effect: story
    map: vanish
    description: There is nobody here but us.
