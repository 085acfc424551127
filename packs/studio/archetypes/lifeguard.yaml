# The text is model-written.
tagline: The lifeguard who has never saved anyone
age: young
clothes: [counsellor-tee, tee, polo]
about: |
  Nine summers on the tall chair, and nobody has so much as had a cramp. You are in wonderful condition, and
  ready.
vice: At any cry, splash or thump you are off and running, ahead of everybody.
ties:
  - You taught <other> to swim, and you think that <other.they> only pretended not to know how.
  - You and <other> have been meeting in secret, and tonight you mean to tell the others.
question: Which of them would you save first?
scream:
  skills: { sports: 2, cool: 1, read: 0, escape: 0, attack: -1, mend: 1 }
  gear: [first-aid-kit, flare-pistol]
frights:
  pools: { fight: 5, flight: 8, wits: 3, scared: 4 }
  specialties: [lifeguard, track-star, bedside-manner]
