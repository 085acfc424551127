# The text is model-written.
tagline: The singer who nearly made it
age: adult
clothes: [leather-jacket, tuxedo, day-dress]
about: |
  You had a record at number sixty-one. These days it is weddings, and you still arrive late, for the
  entrance.
vice: A drink before you go on, and you are always about to go on.
ties:
  - Your one good song is about <other>, who thinks that it is about a horse.
  - <Other> wrote your one good song, and your name is on the label.
question: What were you singing a moment ago?
light: lighter
scream:
  skills: { sports: 0, cool: 2, read: 0, escape: 1, attack: 1, mend: -1 }
  gear: [cheap-brandy, hairspray]
frights:
  pools: { fight: 4, flight: 5, wits: 4, scared: 7 }
  specialties: [piercing-scream, smooth-talker, well-timed-faint]
