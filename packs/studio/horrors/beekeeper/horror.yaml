# The text is model-written.
name: The Beekeeper
sound: beekeeper
lighting: { left: "#ffe27a", right: "#ff9a2a", glow: "#8a5f0a" }
description: |
  A stout figure in a hooded smock of old white linen, whose face is a flat, round disc of woven wicker.
  Dark honey runs through the weave, and honeycomb bulges from a tear at the shoulder. There is nobody
  inside but bees: they hang from the hood in a living beard and cloud the air. One gauntlet holds a dented
  tin smoker, and a black ribbon trails from the other.

  **Playing them.** They are forty thousand, and they are worried. They have put on the suit because that is
  how one goes about asking questions. They stand too close, and listen, and they can smell a lie. If you
  have died, you are full of comb: hum a little when your friends fib.
notes: |
  Bees must be told when their keeper dies: three knocks with the door key, and the news in plain words.
  These were not told. They have filled the old suit and learned to walk it, and go from door to door to
  find out what has happened.

  A blow only scatters them for a minute. Smoke makes them drowsy, which is why they have taken charge of
  the smoker. They go wherever the queen goes, and she is behind the wicker.

  **Reveal them in steps:** one bee, at night; a hum in a wall; honey, running from a light fitting; a stout
  white figure, walking badly; the beard, letting go.
moves:
  - name: Send out a scout
    icon: bee
    column: 1
    effect: marked
    sound: beekeeper
    description: One bee settles on a Character's lip, and waits to hear what they will say next.
  - name: Seal it with wax
    icon: honeycomb
    column: 1
    effect: story
    map: lock
    description: The door is warm, and gives a little. Every crack has been filled from the other side.
  - name: Lift the veil
    icon: beehive
    column: 2
    effect: wounds
    wounds: 3
    map: reveal
    sound: beekeeper
    description: The suit stands in the doorway and grows thin. Everything that was in it is in the room.
  - name: Smoke them out
    icon: smoking-orb
    column: 2
    effect: story
    map: separate
    description: |
      Two puffs, as they have seen it done. When it clears, nobody is holding the hand that they thought.
  - name: Swarm
    icon: dark-squad
    column: 3
    effect: story
    map: appear
    sound: beekeeper
    description: Every coat on every hook fills out, lifts itself down and turns to listen.
  - name: Find a new hive
    icon: dripping-honey
    column: 3
    effect: kill
    description: A Character is warm, dry and hollow in places, with one good entrance. They all go in.
  - name: Cluster on the bulb
    icon: light-bulb
    free: true
    effect: story
    map: douse
    description: The light turns amber, then brown, and goes out under a crawling fur.
  - name: Stop humming
    icon: hidden
    free: true
    effect: story
    map: hush
    description: You had stopped noticing it. They are listening.
