# The text is model-written.
tagline: The farmer who has put down worse
age: old
clothes: [overalls, flannel]
about: |
  You have been up since four, as you have every day of your life. Most trouble is a matter of a gate left
  open.
vice: You never ask for help, and you go to see to things by yourself.
ties:
  - You more or less raised <other>, and have never said anything warmer than that it looks like rain.
  - <Other> holds the note on your land, and has been very nice about it.
question: What have your animals been doing this week?
light: storm-lantern
scream:
  skills: { sports: 1, cool: 0, read: 0, escape: -1, attack: 2, mend: 1 }
  gear: [shotgun, tow-rope]
frights:
  pools: { fight: 8, flight: 3, wits: 5, scared: 4 }
  specialties: [ranch-hand, crack-shot, strong-back]
