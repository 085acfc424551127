# The text is model-written.
tagline: The reporter who is wasted on this town
age: young
clothes: [trench-coat, blazer, blouse]
about: |
  You cover flower shows and drains. One real story would get you to the city, and you are not fussy whose.
vice: You read other people's letters, and listen at doors.
ties:
  - You have written the whole truth about <other>, and it is in your pocket, stamped.
  - <Other> gave you your one good story, and lost a job by it.
question: What would tonight's headline be, so far?
scream:
  skills: { sports: 0, cool: 1, read: 2, escape: 1, attack: -1, mend: 0 }
  gear: [instant-camera, last-two-quarters]
frights:
  pools: { fight: 3, flight: 6, wits: 8, scared: 3 }
  specialties: [nose-for-news, smooth-talker, light-on-your-feet]
