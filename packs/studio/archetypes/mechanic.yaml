# The text is model-written.
tagline: The mechanic who can hear what is wrong
age: adult
clothes: [coveralls, overalls]
about: |
  You can tell what ails an engine from across the street. People are harder, and you cannot get the parts.
vice: You cannot leave a noise alone until you have found what is making it.
ties:
  - You have been fixing <other>'s car for nothing for years, and putting in one small fault each time.
  - <Other> owes you four hundred dollars, and keeps buying rounds.
question: What have you been meaning to fix here?
scream:
  skills: { sports: 0, cool: 0, read: 1, escape: -1, attack: 1, mend: 2 }
  gear: [pipe-wrench, tow-rope]
frights:
  pools: { fight: 6, flight: 4, wits: 7, scared: 3 }
  specialties: [grease-monkey, hot-rodder, strong-back]
