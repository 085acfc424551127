# The text is model-written.
tagline: The lay preacher who has stopped hearing back
age: old
clothes: [clergy, cardigan, suit]
about: |
  You take the service when the minister is away. For some years you have had the feeling of talking into a
  dead telephone.
vice: You will try anything that might prove that there is something out there.
ties:
  - <Other> confessed something to you, and you have not been able to like <other.them> since.
  - <Other> is the only one who knows that you have lost your faith, and comes every Sunday anyway.
question: What did you last pray for?
light: storm-lantern
scream:
  skills: { sports: -1, cool: 2, read: 1, escape: 0, attack: 0, mend: 1 }
  gear: [secondhand-grimoire, coffee-flask]
frights:
  pools: { fight: 4, flight: 3, wits: 6, scared: 7 }
  specialties: [sunday-faith, bedside-manner, smooth-talker]
