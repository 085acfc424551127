# The text is model-written.
line: An old woman of candle fat, who lends wishes and collects by the pound.
backdrop: sunset

titles:
  - Both Ends
  - Here Comes a Candle
  - Rendered
  - Make a Wish

taglines:
  - She has come to light you to bed.
  - Every wish comes off somebody.
  - Out you go.

teaser: They have all had a wonderful year, and it came out of one box of candles. Tonight the box is empty.
legend: |
  In the winter of 1816 a poorhouse had no sheep, and fewer paupers every week, and never ran short of
  candles. Its chandler fell into her own vat and got out again. <Horror> lends a candle to anyone with a
  wish, and calls in a year for the makings.

origins:
  - |
    A year ago the cast found a box of wishing candles <in lair>. The lid asked whose years were to be
    burned, and for a joke they wrote <lost>. They all got what they wanted. <Lost.they> died in the spring,
    of old age, at twenty-six, with the account still short.
  - |
    A year ago <lost>, who was dying, was lent a box of candles to wish for more time. The cast found it at
    <place> and used it up in an evening, on cars and complexions. <Lost.they> did not see the spring, and
    the debt goes with the wishes.

past: |
  A year ago you found a box of wishing candles, and every wish came true. In the spring <lost> died, and
  you have not discussed it.

returns: |
  Somebody kept a stub. There is always enough in a stub to start her again, and she has a new box out on
  loan.

rules:
  - She sees only by flame. Electric light is darkness to her, and her own crown shows her two yards.
  - Cold sets her hard, until her candles have thawed her.
  - She must have a debtor's own stub in her crown before she can put them out.

signs:
  sound:
    - a soft, fat sputter
    - a cracked old lullaby
    - the clink of an iron snuffer
    - a slow pat, pat of drips
  trace:
    - a trail of yellow drips
    - a smudge of soot
    - a greasy thumbprint
    - a curl of burnt wick
  glimpse:
    - a ring of seven small flames
    - a stooped shape in a shawl
    - a face lit from inside
  touch:
    - a warm, soft finger
    - a dripping yellow hand
    - a greasy fringe of shawl

omens:
  - |
    The lights fail, and somebody has the sense to light a candle. It is a comfort. It is a minute or so
    before you ask each other who it was, and where they found it.

    It stands on the floor in the middle of you, fat and yellow, smelling of Sunday dinner. The flame leans
    towards each of you in turn.
  - |
    Something warm lands on the back of a hand, and turns white. You look up. There are seven little rings
    of soot on the ceiling, and seven more a step further on, all the way round the place where you have
    been sitting.

    Down the passage, an old voice is singing somebody to bed.

acts:
  - title: Lighting up
    line: Make a wish.
    advice: |
      Ask each player what their Character wished for, and got. Then make flame tempting: blow fuses, and
      leave matches about. She is hunting for the stubs. <Keeper> is the first to go off with a candle.
    until: they find <keeper> <in quiet>, much thinner, with a wick, or at the first wound
  - title: Burning down
    line: Never leave one unattended.
    text: |
      The bulbs go out one at a time, each with a small iron clink. Then the light comes back, golden and
      kind. There are candles on every ledge and sill, hundreds of them, all the way into the distance.

      "There," says somebody, a few rooms off. "Now I can see you. Haven't you all done well?"
    advice: |
      Every lit room is in her sight, and putting one out takes a scene. <Help> arrives and sets out flares.
      <Witness> sits <in wilds>, in the cold and the dark, and looks fifty years older than is right.
    until: they have counted the candles in her crown, or when column 3 opens
    effect: lightsOut
    sound: mother-tallow
  - title: The snuff
    line: Time for bed.
    text: |
      She comes in sideways, so as not to spill. She is small and bent and yellow, and the light shines
      through her cheeks. Somebody has made her eyes with a thumb.

      There are seven candles on her head. One of them flutters, and you feel your own heart do the same. "I
      only want back what I lent, my lights," she says. "It comes to about nine pounds each."
    advice: |
      She finds one more stub in each scene. Let the players see which flame is whose: each jumps with its
      owner's pulse, and one never moves. <Witness> knows what she will take in place of fat.

clocks:
  - name: Stubs found
    size: 6
    secret: true
    advice: |
      Add one whenever she searches a room undisturbed, and choose whose stub she has put in her crown in
      place of an old one. Only those can be put out.
  - name: Rooms alight
    size: 5
    sound: mother-tallow
    advice: |
      Add one for each room where a flame is left burning, and take one off when it is put out. At five she
      can see everywhere.

clues:
  - name: The lid of the box
    room: start
    text: Thin, greasy wood, with a label. You remember it as being funnier.
    advice: Show it in act one. Ask where each of them threw their stub, and let them go and look.
    handout:
      title: Mother's Own Dips
      text: |
        Six best. One wish to a candle, and years to burn. Write whose on the line.

        Lent, not given. Mother will call in a twelvemonth for the makings.

        Kindly keep your ends, as she will know you by them. Store in a warm place.
  - name: A finger
    room: water
    text: |
      It is stuck to the cold tap, yellow and hard, and has snapped off at the knuckle. There is a wick in
      it.
    advice: Cold sets her. A bucket holds her for a moment, and the extinguisher from <shed> for a minute.
  - name: Two sets of drips
    room: store
    text: |
      A flashlight has been left on in here. The drips blunder round it, into every shelf, and then go
      straight to a pilot light.
    advice: She cannot see by electricity. Anyone without a flame can stand three yards from her.
  - name: The poorhouse accounts
    room: papers
    text: A leaf from a ledger, so greasy that you can read both sides at once.
    advice: It tells which candle is hers, and leads to Put her to bed.
    handout:
      title: Minutes of the Guardians, 1817
      text: |
        Inmates at Michaelmas, 90. At Lady Day, 31. Burials, none. Candles sold, 4,000.

        The woman was put in her own vat on Monday, and was at work as usual on Tuesday.

        She has set one dip at the back of her head that burns and grows no shorter. The beadle tried it
        with water, and with his hat. She laughed, but she has not since let go of her snuffer.
  - name: A receipt
    room: wilds
    text: A slip of paper, sealed with a thumbprint in tallow.
    advice: <Witness> shows it to anyone who says what they wished for. It leads to Give it back.
    handout:
      title: Received with Thanks
      text: |
        One wish, returned, somewhat used: to be loved by a certain person.

        For the wear on it, fifty years, poured from the customer's own candle by the customer's own hand.

        Mother is always willing to come to an arrangement. Several may share.
  - name: The vat
    room: lair
    text: |
      A copper is simmering, with no fire under it. Over it hangs a rack of long wicks, each with a name
      tag, and cut to somebody's height.
    advice: |
      She comes back to top herself up, and lays the snuffer down to use both hands. It is the only time
      that she does.

gear:
  - room: shed
    item:
      name: Carbon Dioxide Extinguisher
      icon: fire-extinguisher
      colour: "#1f8a9c"
      description: The kind with a black horn, which furs with frost. There are two good blasts in it.
  - room: store
    hidden: true
    item:
      name: Somebody's Stub
      icon: candle-light
      colour: "#cf7416"
      description: An inch of yellow tallow. It is as warm as a hand, and has a pulse.

endings:
  - name: Put her to bed
    text: |
      Put out every flame, and come at her by flashlight. Set her hard with the extinguisher from <shed>,
      and break the snuffer out of her fist: ATTACK. There is time for one try at the candle that does not
      flutter: READ. She says, "Is it morning?" and is a heap of old fat.
    conditions:
      - She has been set hard with cold
      - They have her snuffer (ATTACK)
      - They pick her own candle (READ)
  - name: Give it back
    text: |
      At the vat <in lair>, each names their wish and gives it up. Then they take their candles from her
      crown and pour off fifty years between them, shared as they can agree: COOL. She writes a receipt, and
      tells them to wrap up warm. They walk out at the age that they have come to.
    conditions:
      - Each has given up their wish
      - They agree how to share fifty years
      - Each pours their own (COOL)

nobody: |
  A stall at the winter fair has some lovely new candles, in several shades. They burn for years, and people
  say that they are like company.
pursuit: |
  She is slow in the night air. But if she has a stub she does not need to catch anybody, and somebody is
  about to want a cigarette.
hook: |
  A mother hunts through a drawer on the morning of a birthday, and finds a greasy little box that she does
  not remember buying. There are just enough.

secrets:
  - text: <They> read the label aloud that night, and skipped the part about calling back.
    trace: <Their> tongue has been left <in papers>, in a candlestick
  - text: <They> wished to be loved by one of the others, who has no idea that it is not real.
    trace: Two candles lean together <in quiet>, and one has <their> hair
  - text: <They> visited <lost> near the end, understood why, and kept the wish.
    trace: <Their> shape is kneeling <in yard>, under twenty coats
  - text: <They> burned a second inch when the others were asleep, for spite.
    trace: <Their> clothes lie <in hall>, in a wide, cooling puddle
  - text: <They> hid <their> own stub in a friend's coat, to be on the safe side.
    trace: <Their> hand stands <in start>, with all five fingers lit
  - text: <They> <has> begun to soften in hot baths, and can leave a thumbprint in <their> own arm.
    trace: The drain <in water> is stopped with something of <their> colour

witness:
  tagline: The pensioner who is thirty-one
  age: old
  room: wilds
  about: |
    Borrowed one candle, and settled up. Follows the box from town to town, too slowly, and will not sit
    near a flame.
  knows: that she takes years in place of fat
  says: Put that out. She can see you thinking about it.

scares:
  - room: hall
    text: |
      Your shoes have stuck. The floor is an inch deep in something warm, and seven little lights are
      floating down it towards you.
    check: sports
  - room: quiet
    text: |
      Somebody has tucked you in. You try to open your eyes, and they have been sealed with two neat drops.
    check: cool
  - room: lair
    text: You lean over the vat, and the skin on it has a face. It says, "Just in time," and puts up its arms.
    check: escape

content: Burns, bodies rendered for fat, remarks about flesh, terminal illness, and sudden old age.
soften: have her collect only years, and leave her debtors old and asleep

pitch:
  complication: [5, 11, 14]
  falseVictory: [4, 7, 8]
  lastShot: [7, 16, 19]
