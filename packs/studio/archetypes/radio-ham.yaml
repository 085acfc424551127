# The text is model-written.
tagline: The radio buff who listens all night
age: adult
clothes: [sweater, flannel]
accessories: [square-glasses, big-glasses]
about: |
  You repair televisions by day. By night you have friends in forty countries, none of whom has had to meet
  you.
vice: You answer every signal, knock and voice, and ask it to repeat.
ties:
  - You overheard <other> on a crossed line, and wish that you had not.
  - <Other> is the only person who has ever been to your house twice.
question: What did you pick up on the air last night?
scream:
  skills: { sports: 0, cool: -1, read: 1, escape: 1, attack: 0, mend: 2 }
  gear: [walkie-talkies, boombox]
frights:
  pools: { fight: 2, flight: 5, wits: 8, scared: 5 }
  specialties: [radio-ham, grease-monkey, quiet-as-a-mouse]
