# The text is model-written.
tagline: The librarian who has read how this ends
age: adult
clothes: [cardigan, turtleneck]
accessories: [round-glasses, big-glasses, cat-eye-glasses]
about: |
  You order the murders for the county library, and read them first. You are always shouting at people not
  to go in there.
vice: If it is written down you have to read it, and your lips move.
ties:
  - You know what <other> has been borrowing lately, and you are worried.
  - You have been leaving notes in books for <other> for two years. <Other.they> returns them unread.
question: Who do you think would be the first to go?
scream:
  skills: { sports: 0, cool: -1, read: 2, escape: 1, attack: 0, mend: 1 }
  gear: [secondhand-grimoire, last-two-quarters]
frights:
  pools: { fight: 2, flight: 5, wits: 8, scared: 5 }
  specialties: [quiet-as-a-mouse, nose-for-news, well-timed-faint]
