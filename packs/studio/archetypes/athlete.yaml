# The text is model-written.
tagline: The star of a game that ended years ago
age: young
clothes: [letterman, tracksuit]
about: |
  You scored in the last second of the state final, and have been selling insurance to people who saw it
  ever since.
vice: Anything can be made into a race, and you have to win it.
ties:
  - <Other> did your homework for four years. You have never said thank you, and it is getting late.
  - <Other> knows that you were out of bounds, and has never told a soul.
question: What do you still have from the big game?
scream:
  skills: { sports: 2, cool: 0, read: -1, escape: 1, attack: 1, mend: 0 }
  gear: [baseball-bat, cheap-brandy]
frights:
  pools: { fight: 7, flight: 7, wits: 2, scared: 4 }
  specialties: [track-star, home-run-swing, strong-back]
