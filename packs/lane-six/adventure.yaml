game: frights
name: It Came Up Lane Six!
caption: Ten tons of hunger, and it has your lane booked!
colour: "#2f5c14"
backdrop: rays
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#4f9a1e" }
maps: [comet-bowl]
description: |
  October 1957. It is the league final at the Comet Bowl, the causeway is under water, and the bait shop next
  door has been feeding its worms something from the government. The worms are getting out. They have a very
  good reason.

  A monster film for _Frights!_: one evening for an Author and two to six players, with a map and a ready
  cast. The text and art are model-written.
