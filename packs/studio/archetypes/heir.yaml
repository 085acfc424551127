# The text is model-written.
tagline: The last of the town's first family
age: young
clothes: [polo, blazer, tuxedo, blouse]
about: |
  The main street is named after your grandfather. The money went some time ago, and you are the only one
  who has been told.
vice: You will bet on anything, and double it when you lose.
ties:
  - <Other>'s mother cleaned for yours. Lately <other.they> has been paying for your lunch.
  - You mean to propose to <other>, who has savings. It is awkward that you are also in love.
question: What did you pawn to get here?
scream:
  skills: { sports: 1, cool: 1, read: 0, escape: 2, attack: -1, mend: 0 }
  gear: [car-keys, cheap-brandy]
frights:
  pools: { fight: 3, flight: 7, wits: 3, scared: 7 }
  specialties: [well-timed-faint, smooth-talker, hot-rodder]
