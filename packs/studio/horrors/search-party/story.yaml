# The text is model-written.
line: Forty drowned-looking volunteers with flashlights, who bring in whoever they find.
backdrop: reeds

titles:
  - Last Seen Wearing
  - Call It Off
  - Stay Where You Are
  - No Stone Unturned

taglines:
  - If you hear your name, don't answer.
  - Help is on the way.
  - They never stopped looking.

teaser: |
  It is three years tonight since one of their friends walked out of here and was never found. There are
  lights in the trees.
legend: |
  In 1953 forty volunteers went into the woods after a man who had been home all along, and nobody sounded
  the recall. <Horror> turns out wherever somebody was lost and not looked for, and brings in whoever it
  finds.

origins:
  - |
    Three years ago tonight <lost> walked out of a party at <place>, after a quarrel, into sleet. The cast
    did not report it until noon, and said that <lost.they> had taken the highway. The county searched the
    wrong side. <Lost.they> had crawled into the space under <shed>, and is still there.
  - |
    Three years ago tonight the cast played hide-and-seek at <place>, drunk, and thought that it would be
    funny not to look for <lost>. In the morning they said that <lost.they> had left town. <Lost.they> had
    found a very good place, under the floor of <shed>, and is still in it.

past: |
  Three years ago tonight <lost> went missing from a party here. You did not look, and you told the police a
  story about the highway.

returns: Not everybody was accounted for last time, so they have widened the search.

rules:
  - They sweep in a straight line, from one edge of the map to the other, and never look behind them.
  - They take anyone who answers to a name, or is held in a beam for a count of three.
  - They chalk a cross on each room that they have searched, and leave it alone until the next sweep.

signs:
  sound:
    - a hoarse voice calling your name
    - the tap of a long pole
    - a creak of wet oilskin
    - the tramp of a great many boots
  trace:
    - a line of muddy bootprints
    - a wet chalk cross
    - a sodden handbill
    - a scrap of yellow oilskin
  glimpse:
    - a row of dripping hats
    - a figure with a light for a face
    - a wet yellow shoulder
  touch:
    - a sodden woollen glove
    - the iron tip of a pole
    - a cold wet blanket

omens:
  - |
    Somebody says what night it is, and is told to shut up. That is when you see the lights: a long row of
    them, far out in the dark, evenly spaced. They take one step, all together, and stop.

    Very faintly, a lot of tired voices call, "<lost.first>!"
  - |
    A wet sheet of paper slaps against the window and sticks. You know the photograph. You chose it, three
    years ago, and put up about a dozen.

    A beam of light slides across the ceiling, and then another beside it, and another. Out in the dark a
    whistle blows, and somebody says, "From the top, people. Arm's length."

acts:
  - title: Overdue
    line: It is probably nothing.
    advice: |
      They are lights and voices, and a little nearer at each look. Ask everybody for one memory of <lost>.
      At first that is the only name called. Then it is <keeper.first>, who goes to the door and shouts,
      "Over here!"
    until: they see <keeper> walking in the line, in a slicker, or at the first wound
  - title: The sweep
    line: Arm's length apart.
    text: |
      The lights have reached the walls. They do not go round. You hear the doors tried, and the windows,
      and then boots on the floor, a whole row of them, taking one step and stopping.

      They have a new name to call now. It is yours, and they sound so worried.
    advice: |
      Pick an edge of the map and sweep across, a room at a time. Slipping through the line takes ESCAPE,
      and keeping quiet when called takes COOL. <Help> is delighted to see so many volunteers, and goes to
      take charge. <Witness> is <in wilds>, as on this night every year.
    until: they learn where <lost> really went, or when column 3 opens
    effect: openDoor
    sound: search-party
  - title: Found
    line: You're safe now.
    text: |
      They have stopped walking in a line. They are standing in a ring, shoulder to streaming shoulder, and
      the nearest tips back its hat. There is only a lens under it, and a bulb, and a little water sloshing
      behind the glass.

      "Over here," it calls. "We've got some live ones."
    advice: |
      The ring closes on <start>, and chalk no longer keeps a room safe. Anyone in a slicker can walk among
      them until spoken to. <Witness> will go with whoever means to lift the floor of <shed>.

clocks:
  - name: Sweeps
    size: 3
    sound: whistle
    advice: |
      Add one each time that the line has crossed the whole map, and rub out the crosses. After the third
      they form a ring.
  - name: Answers
    secret: true
    advice: |
      Add one whenever anybody answers a call or asks who is there. The next sweep starts that many rooms
      nearer.

clues:
  - name: A handbill
    room: start
    text: It is soaked through, and the tape on its corners is three years old.
    advice: Show it in act one. The last line but one is the lie that they told.
    handout:
      title: Missing
      text: |
        <lost>, aged 26. Last seen at <place>, without a coat.

        Friends say that <lost.they> was in good spirits, and was heading for the highway.

        If you hear searchers calling, ANSWER, and stay in the light.
  - name: Chalk crosses
    room: hall
    text: |
      There is a wet cross on the door. The bootprints go in at one side and out at the other, and not one
      of them turns round.
    advice: The safest place is just behind the line.
  - name: Orders for volunteers
    room: papers
    text: A stencilled sheet from 1953, pinned to a map. The map is of here, and the pencil is fresh.
    advice: It gives their rules, and both ways to end the search. The horn is <in lair>.
    handout:
      title: Orders for Volunteers
      text: |
        1. Keep the line. Do not look back.

        2. Call, then listen. Bring in anybody who answers.

        3. Nobody goes home until the subject is carried in, or the captain sounds three long blasts from
        open ground.

        4. The captain is whoever has the horn, and is the last to leave.
  - name: A hidden coat
    room: store
    text: |
      A winter coat has been pushed down behind everything else. There is a name in the collar, and a set of
      keys in the pocket.
    advice: It belonged to <lost>, who cannot have meant to go far. One of the cast hid it.
  - name: Three years of notes
    room: wilds
    text: A pocket diary, in which every mile of the highway has been walked and crossed off.
    advice: <Witness> shows it to anybody who is kind. It points to <shed>.
    handout:
      title: What I Know
      text: |
        Nobody on the highway saw <lost.them>. I have asked them all twice.

        The dog would not go towards the road. It kept pulling to <shed>, and one of the friends said that
        was only rats.

        They all use the same words. Good spirits. <lost.first> was never in good spirits in <lost.their>
        life.
  - name: A command post
    room: lair
    text: |
      A trestle, an urn of cold coffee and forty tin mugs. On a nail hang a spare slicker and a brass horn.
    advice: The roll on the table has the names of tonight's dead added at the bottom, as volunteers.

gear:
  - room: lair
    item:
      name: Captain's Horn
      icon: hunting-horn
      colour: "#cf7416"
      description: Brass, and full of pond water. It has never been blown.
  - room: lair
    item:
      name: Spare Slicker
      icon: hood
      colour: "#b8a226"
      description: Wet on the inside. It fits everybody, and is a little harder to take off each time.

endings:
  - name: Sound the recall
    text: |
      Get the horn from <lair>, and carry it through the line to <wilds>: ESCAPE. It takes three long
      blasts, with every beam turning: SPORTS. The lights go out one by one, and there is a sound of people
      sitting down. The captain is the last to leave, and had better be quick.
    conditions:
      - They have the horn
      - It is carried to open ground (ESCAPE)
      - Three blasts are blown (SPORTS)
  - name: Carry them in
    text: |
      Lift the floor of <shed>: MEND. Carry <lost> to the line, and give a true report, each their own part:
      COOL. The hats come off. They take the stretcher and walk away into the trees, with room at one handle
      for whoever was most to blame.
    conditions:
      - They have found <lost> (MEND)
      - Each has told their secret to the line (COOL)
      - Somebody takes the fourth handle

nobody: |
  The county searches for nine days, and finds a chalk cross on every door. On the tenth, some of the
  volunteers do not come back.
pursuit: |
  There is a line of lights across the road. They will part for anybody who does not answer, whatever they
  call.
hook: |
  A survivor moves to the city and tells nobody the address. Their mother, who worries, reports them
  missing.

secrets:
  - text: <They> said the thing that made <lost> leave the room, and meant it.
    trace: <Their> voice is among those calling, and is the hoarsest
  - text: <They> locked the door behind <lost>, just for five minutes, and forgot.
    trace: <Their> key is in the outside of the door, still swinging
  - text: <They> heard knocking from <shed> that night, and went back to sleep.
    trace: <Their> footprints go to <shed>, and are joined by a row of others
  - text: <They> found the coat that <lost> had left behind, and hid it <in store>.
    trace: <Their> own coat hangs <in store>, dripping
  - text: <They> made up the story about the highway, and rehearsed the others in it.
    trace: A handbill with <their> face on it is pasted up <in hall>
  - text: <They> <has> been sending postcards to the family, signed <lost.first>.
    trace: A postcard in <their> writing lies <in papers>, saying FOUND

witness:
  tagline: The one who never stopped looking
  age: adult
  room: wilds
  about: Was going to marry <lost>, and comes here on this night every year with a thermos and a map.
  knows: that the dog pulled towards <shed>
  says: Tell me again which way. I like to hear it.

scares:
  - room: hall
    text: |
      A row of lights fills the way ahead, from wall to wall, and takes one step. There is just room to lie
      down between two pairs of boots.
    check: cool
  - room: quiet
    text: |
      Your mother is outside, calling you, and she has been crying. You have already drawn the breath to
      answer.
    check: cool
  - room: wilds
    text: |
      You have been walking beside your friends for some time, an arm's length apart. You came out here
      alone.
    check: escape

content: |
  A missing person, death from cold, human remains, grief, pursuit by a crowd, impalement, and the voices of
  loved ones.
soften: let the taken simply walk off in the line, and keep the calling voices those of strangers

pitch:
  complication: [7, 11, 16, 17]
  falseVictory: [7, 16, 18]
  lastShot: [1, 10, 18]
