# The text is model-written.
line: A forgotten cereal mascot, who has come to deliver the grand prize.
backdrop: sunset

titles:
  - Rise and Shine
  - Free Inside
  - The Most Important Meal
  - Up and at Them

taglines:
  - You may already be a winner.
  - He stays crunchy.
  - Nobody sleeps in.

teaser: One of them once mailed in five hundred box tops, for a joke. The grand prize is a personal visit.
legend: |
  Dale Purdy played the Sunup Flakes mascot under a contract that forbade him to be seen without the head.
  The brand was dropped in 1974, while he was on the road, and the telegram never caught up. <Horror> has
  not been out of character since.

origins:
  - |
    Two years ago the cast found a case of old cereal <in store>, and entered its contest in the name of
    <lost>, who never smiled. He called on <lost.them> last month. The form had a space for six friends.
  - |
    Two years ago the cast tormented <lost>, who worked mornings at <place>, with an old cereal jingle until
    <lost.they> quit. For a parting shot they entered <lost.them> in its contest. <Lost.they> wrote on the
    prize letter, "Please give this to my friends."

past: |
  Two years ago you entered <lost> in a contest from an old cereal box, to be cruel. You have not heard from
  <lost.them> lately.

returns: His last appearance was cut short, and the contract says that a spoiled visit must be made again.

rules:
  - |
    He goes for whoever is lying down, or else for whoever looks least happy. A held smile makes him pass
    by.
  - For a camera or applause he must do his dance, and he must finish the jingle if anybody starts it.
  - He will not go near running water. The head is only paper.

signs:
  sound:
    - a jingle on a toy piano
    - the squeak of an enormous shoe
    - a muffled, happy panting
    - the rattle of a shaken box
  trace:
    - a trail of stale cereal
    - a puddle of sour milk
    - a curl of yellow paint
    - a sprinkle of damp confetti
  glimpse:
    - a huge, round, spiky head
    - the edge of a painted grin
    - a tall figure on tiptoe
  touch:
    - a padded white glove
    - the cold bowl of a giant spoon
    - a fat, four-fingered hand

omens:
  - |
    Something crunches under your foot. It is a cornflake. There is a line of them across the floor, and
    where it ends somebody has set out bowls, one each, with the milk already poured.

    Outside the window, for just a moment, the sun comes up. Then it ducks down again.
  - |
    There is a knock: five beats, jaunty, with the last two left for you to fill in. Nobody is there. On the
    step is a yellow envelope, and a balloon that has been a long time going down.

    Far off in the dark, a toy piano starts a tune that you have not heard since you ate breakfast in
    pyjamas.

acts:
  - title: Early bird
    line: You may already have won.
    advice: |
      He is a jingle and a glove, and could be one of them fooling about. Ask now and then what each face is
      doing. <Keeper> has had enough of all of them, says so, and goes to lie down <in quiet>.
    until: they find <keeper> sitting up with a bib on, smiling much too widely, or at the first wound
  - title: Wakey wakey
    line: Who's that still in bed?
    text: |
      Every alarm clock for a mile around goes off together, and is hit, one at a time, with something
      heavy.

      In the quiet, a worn record begins. "Who's that frowning? Who's that yawning?" sing some ladies who
      must be dead by now. "Someone's come to make it morning!" Big soft feet start up the path, skipping.
    advice: |
      He takes the gloomiest first. Make them hold a smile through something dreadful: COOL. <Help> takes
      him for a drunk in a costume, and tells him to take the head off. <Witness> has been following his
      route with a telegram, and has lost <witness.their> nerve <in yard>.
    until: they have seen him shy from water or have read the contract, or when column 3 opens
    effect: flicker
    sound: mister-sunup
  - title: Good morning
    line: Part of a complete breakfast.
    text: |
      Every light comes on, and he slides in on his knees with his arms flung wide. The head is a yard
      across, and has been repainted many times, with whatever there was.

      He holds the pose. Behind the black mesh of the grin, two wet eyes go from face to face, begging you
      to clap.
    advice: |
      He lays a table <in start> and fetches them to it, living or not. Each trick now holds him half as
      long as it did. <Witness> cannot face him, but will hand the telegram to anyone who can.

clocks:
  - name: Frowns
    sound: mister-sunup
    advice: |
      Add one whenever a Character weeps, swears or lies down where he could know of it. At every third, he
      comes to cheer them up.
  - name: Encores
    size: 4
    secret: true
    advice: |
      Add one each time that applause, a camera or the jingle holds him. After four he is too tired to
      dance, and just walks.

clues:
  - name: A prize letter
    room: start
    text: A yellow envelope, soft with age. The stamp is years out of date, and has been licked tonight.
    advice: Show it in act one. It warns them about frowning and lying down.
    handout:
      title: Congratulations!
      text: |
        Dear FRIENDS OF <lost>,

        You have won a Personal Visit from your favourite breakfast pal! He will be with you until sunrise.

        Remember the Club rules. No sleepyheads! No frowny faces! And when he dances, everybody claps!

        This prize cannot be refused or exchanged.
  - name: Topless boxes
    room: store
    text: |
      Five hundred cereal boxes with their tops cut off. On each, the same face has been freshly kissed.
    advice: |
      The cast did the cutting. The jingle is printed on the back: start it, and he must mime it to the end.
  - name: A performer's contract
    room: papers
    text: |
      It has been carried next to somebody's skin for years, and left here on top of everything, like a
      hint.
    advice: |
      He left it himself. Clause 4 is how to hold him, clause 7 how to hurt him, and clause 9 how to free
      him.
    handout:
      title: Terms of Engagement
      text: |
        2. The Artist shall not speak, nor be seen without the Head.

        4. The Artist shall dance whenever photographed or applauded.

        7. The Head is paper and paste, and must be kept dry. Without it there is no Character.

        9. This engagement continues until notice is read aloud to the Artist, before an audience.
  - name: A wide berth
    room: water
    text: |
      A tap is dripping. Huge footprints come in, make a careful half circle round the puddle, and go out
      with a flake of yellow in them.
    advice: He is afraid of water. There is a hose <in shed>.
  - name: An undelivered telegram
    room: yard
    text: It has been forwarded so often that the envelope is mostly addresses.
    advice: <Witness> has it. Read to him before an audience, it is the Give him notice ending.
    handout:
      title: Telegram
      text: |
        TO D PURDY CARE OF ANY SUPERMARKET

        BRAND DISCONTINUED STOP NO FURTHER APPEARANCES STOP YOU CAN TAKE IT OFF NOW DALE STOP

        KINDLY RETURN SPOON
  - name: A dressing room
    room: lair
    text: |
      A mirror with bulbs round it, a pot of paste and a heap of torn newspaper. A drinking straw stands in
      a can of soup.
    advice: |
      He patches the head from inside and out. The newest layer is the notice of what happened to <lost>, or
      to the last winner.

gear:
  - room: shed
    item:
      name: Garden Hose
      icon: rope-coil
      colour: "#2f8a4a"
      description: Fifty feet, with a brass nozzle and a kink that comes when it is least wanted.
  - room: yard
    hidden: true
    item:
      name: Telegram
      icon: envelope
      colour: "#cf7416"
      description: Twenty-five words that should have been said in 1974.

endings:
  - name: Make him soggy
    text: |
      Run the hose from <shed> to the tap <in water>: MEND. Somebody must keep him dancing, within reach of
      the spoon, until the water comes: COOL. The rays droop, the grin slides down his chest, and it turns
      out that the head was all that was holding the rest together.
    conditions:
      - The hose is connected (MEND)
      - Somebody keeps him dancing (COOL)
      - Nobody looks at what is underneath
  - name: Give him notice
    text: |
      Sit down at his table, and each tell him what the joke was. Then one reads out the telegram, to the
      end: READ. Everybody claps. He bows, and asks in mime for help with the head. Whoever lifts it off is
      left holding it, and it looks about their size.
    conditions:
      - They have the telegram
      - Each has told their secret
      - It is read aloud (READ)
      - Somebody helps him off with the head

nobody: |
  The sun comes up on a table laid for breakfast, with everybody in their places and everybody smiling. In
  each bowl there is a small plastic toy.
pursuit: He is in the mirror the whole way, skipping, and no smaller. A ford or a car wash would stop him.
hook: |
  An advertising agency decides that the old brands are due for a comeback. The first run is two million
  boxes, and every one is a winner.

secrets:
  - text: <They> thought of entering <lost> in the contest, and <has> dined out on the story since.
    trace: <Their> place is laid <in start>, and the bowl is full of <their> hair
  - text: <They> sat up for three nights <in store>, cutting off five hundred box tops.
    trace: <Their> scissors are <in store>, with a thumb still through them
  - text: <They> forged the entry form, and listed everybody here as a friend.
    trace: <Their> name badge lies <in hall>, with a gold star on it
  - text: <They> used to ring <lost> at five every morning, and play the jingle down the line.
    trace: The telephone rings, and it is <their> voice, singing through a very wide mouth
  - text: <They> got a call from <lost> last month, about something in the yard, and laughed.
    trace: <Their> face is at a window of <quiet>, beaming, and does not move
  - text: <They> <has> seen a round yellow head in the mirror of the car three times this week.
    trace: <Their> keys are <in yard>, in a cellophane bag marked FREE

witness:
  tagline: The cereal company's last employee
  age: old
  room: yard
  about: |
    Was told in 1974 to deliver one telegram, and has been a town behind ever since, not always by accident.
  knows: the man's name, and that he hated mornings
  says: Smile. I mean it. Show him your teeth.

scares:
  - room: hall
    text: |
      A white glove comes round the corner at head height, and waves. A second comes round below it, with a
      spoon, and beckons.
    check: cool
  - room: quiet
    text: |
      You shut your eyes for one second. When you open them you have been tucked in, very tightly, and the
      room is full of yellow light.
    check: escape
  - room: wilds
    text: |
      The sun is rising behind the trees, and you have never been so glad. It is ten past two. It is getting
      bigger rather quickly.
    check: escape

content: |
  Stalking, a mascot costume, cut faces and forced smiles, head injuries, and adults bullying an adult.
soften: have the smiles painted on, and cut away when the spoon goes up

pitch:
  complication: [5, 9, 12]
  falseVictory: [8, 9]
  lastShot: [7, 11, 18]
