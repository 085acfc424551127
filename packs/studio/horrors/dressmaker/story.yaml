# The text is model-written.
line: A dead seamstress with long shears, come to replace a ruined gown.
backdrop: sunset

titles:
  - Measure Twice
  - The Final Fitting
  - Something Borrowed
  - Cut to Fit

taglines:
  - She only cuts once.
  - Hold still, dear. This may pinch.
  - You'll be seen dead in it.

teaser: |
  There is a long white box here that all of them hoped never to see again, and somebody has been taking
  their measurements.
legend: |
  Adela Thrale sewed wedding clothes and shrouds until 1926, when a year's work came back unpaid and she
  stitched herself into her own dress form. Wherever a Thrale gown is spoiled, <horror> comes to make it
  good, out of whoever spoiled it.

origins:
  - |
    Three years ago the cast threw a party at <place> on the eve of a friend's wedding. By morning the
    family's Thrale gown was in rags and the match was off. They hid the box <in lair>, and let <lost>, who
    had been trusted with it, take the blame.
  - |
    Three years ago <lost> left a Thrale gown at <place> for safe keeping, the only thing of value that
    <lost.they> owned. The cast got it out at a party, ruined it, hid the box <in lair> and swore that there
    had been a burglar.

past: |
  Three years ago, at a party here, you ruined an antique wedding gown and hid the box. <Lost> paid for it,
  and you let that happen.

returns: |
  She never finished her last commission. A scrap of it left on somebody's shoe, and she has followed the
  thread to another of her gowns.

rules:
  - She measures twice before she cuts. Each time it is only a touch, and leaves a line of chalk.
  - She cannot pass torn cloth without stopping to mend it.
  - She cannot measure anyone whose clothes are inside out, until she has put them right.

signs:
  sound:
    - the rattle of a treadle
    - a long, slow snip
    - a small and disapproving tut
    - a rustle of stiff skirts
  trace:
    - a scatter of glass-headed pins
    - a dotted line of blue chalk
    - a length of red thread
    - a scrap of yellowed lace
  glimpse:
    - a tall, narrow figure in black
    - a blank cloth face
    - a long gleam of steel
  touch:
    - a cold tape measure
    - a thimbled finger
    - a hand in a darned glove

omens:
  - |
    One of you caught a sleeve on the way in, and tore it. You look for the place now, to show the others,
    and it has been mended. The stitches are red, and almost too small to see.

    Somewhere at the back of the building, a treadle starts to rock.
  - |
    There is a long white box on the floor that was not there a minute ago. You all know it. Nobody says so.
    The lid is off, the tissue paper is folded back, and it is empty.

    Each of you, you now notice, has a small blue chalk mark on one shoulder.

acts:
  - title: First fitting
    line: Stand naturally.
    advice: |
      She is a touch from behind. Measure each Character once while they are alone, and let somebody else
      notice the chalk. <Keeper> already has two lines, and thinks that it is off a wall.
    until: they find <keeper> <in quiet>, short of a back panel and neatly hemmed, or at the first wound
  - title: Alterations
    line: It will have to come in a little.
    text: |
      All through the building the curtains draw themselves, and you hear a needle run down the middle of
      each pair.

      Then comes a sound that you remember from the kitchen table, when you were small: big shears, resting
      on wood, crunching slowly through something thick. It stops. Somebody tuts, and comes to look for
      more.
    advice: |
      She needs six panels, and goes for whoever has two chalk lines. Let torn cloth save somebody by
      accident. <Help> comes about a prowler, in a uniform that she much admires. <Witness> has come to
      collect the gown, and sits <in yard> in a coat worn inside out.
    until: they have seen what is on the stand <in lair>, or when column 3 opens
    effect: lightsOut
    sound: dressmaker
  - title: The big day
    line: Everybody will be looking at you.
    text: |
      The lamps come up, soft and flattering. She is waiting at the end of the room, very tall, with the
      tape round her neck and her head sewn into a calico bag.

      She takes a pin from where her mouth should be. Over one arm she has the gown, nearly finished, and
      you recognise a tattoo.
    advice: |
      She has all the measurements that she needs, and turns clothes right side out with the wearer in them.
      The red thread shows at her nape whenever she bends to mend. <Witness> knows about the bill.

clocks:
  - name: Chalk lines
    sound: shiver
    advice: |
      Add one each time that she measures somebody, and have that player note it. She cuts nobody who has
      fewer than two.
  - name: Panels cut
    size: 6
    secret: true
    advice: |
      Add one for each death, and for each hit of three wounds. At six the gown is finished, and she needs
      somebody to put in it.

clues:
  - name: A label
    room: start
    text: |
      A woven label, snipped from a collar and pinned where you would find it. A care card hangs from it.
    advice: Show it in act one. Everybody knows which gown it came from.
    handout:
      title: A. Thrale, Bridal and Mourning
      text: |
        This garment is guaranteed for life.

        Should it be torn, stained or made a joke of, the maker will call and replace it, using materials
        supplied by those responsible.

        Two fittings are required. Please wear your clothes the right way out.
  - name: Perfect mending
    room: store
    text: Every rag and old sack in here has been darned, in red. It must have taken hours.
    advice: She cannot help it. A ripped sheet holds her for a minute, bent over, with her back turned.
  - name: An unpaid bill
    room: papers
    text: It is written in brown ink, and has been sent a great many times.
    advice: This is what she wants. The pins in it were put there tonight. It leads to Settle the account.
    handout:
      title: Account Rendered
      text: |
        June 1926. To one gown, silk, with eleven thousand seed pearls: $340.

        To the maker's eyesight: no charge.

        To one evening's amusement at <place>: six panels, or an apology from each party, with something
        that they will miss.

        The account is closed when the gown has been worn once, properly, with people standing.
  - name: Paper patterns
    room: water
    text: |
      Sheets of tissue have been hung up to dry, cut into curved shapes. Each has one of your names on it,
      and a part of the body.
    advice: They show who is wanted for what. The order is the order of her attacks, if you need one.
  - name: An apprentice's letter
    room: yard
    text: One sheet, folded small, that has been kept in a sewing box for a long time.
    advice: <Witness> inherited it, and gives it to anyone who owns up. It leads to Pull the thread.
    handout:
      title: From the Workroom
      text: |
        Dear Mother, I have given notice. Miss Thrale has not come out since the gown was sent back, and
        today I looked in.

        She has done it all in one red thread, Mother, from the hem to the crown, in chain stitch. She
        always told us never to use chain stitch on anything that matters. One snip at the back of the neck,
        and it runs.
  - name: The work in hand
    room: lair
    text: |
      A treadle machine, still warm, and a gown on a stand. Parts of it are old silk. The new parts have
      freckles.
    advice: |
      The ruined gown, being made good. Her seam ripper is on the machine, and no other blade will cut her
      thread.

gear:
  - room: lair
    item:
      name: Seam Ripper
      icon: sewing-needle
      colour: "#b82a86"
      description: |
        A little forked blade with a bone handle. It is the only thing that she has ever been careful with.
  - room: store
    hidden: true
    item:
      name: Wedding Veil
      icon: spider-web
      colour: "#6b45cf"
      description: Nine feet of lace, and the one piece that came through the party. It tears very easily.

endings:
  - name: Pull the thread
    text: |
      Give her something long to mend, such as the veil from <store>. While she stoops, somebody slips the
      ripper from <lair> under the knot at her neck: MEND. Somebody else takes the end and runs: SPORTS. She
      comes undone at about the far side of <wilds>.
    conditions:
      - She has stopped to mend something
      - The knot is cut with her ripper (MEND)
      - Somebody runs with the thread (SPORTS)
  - name: Settle the account
    text: |
      Each says what they did to the gown, and lays down something that they will miss. Then one of them
      puts it on, as it now is, with the veil, and walks the length of <hall> while the rest stand: COOL.
      She adjusts the shoulder, and is satisfied. It does not come off.
    conditions:
      - Each has told their secret, and paid
      - They have the gown and the veil
      - Somebody wears it to the end of <hall> (COOL)

nobody: |
  A long white box is found on the step, tied with red thread. The gown in it is the loveliest that anybody
  has ever seen, and it is always slightly warm.
pursuit: |
  Every one of them is trailing a red thread, and it is paying out from somewhere. They had better notice
  before it runs out.
hook: |
  A museum opens a show of forty Thrale gowns, with a reception. A waiter comes through the crowd with a
  full tray of red wine, and somebody steps back to admire a sleeve.

secrets:
  - text: <They> picked the lock on the box, because <they> only wanted to look.
    trace: <Their> clothes are folded <in quiet>, unpicked into their separate pieces
  - text: <They> put the gown on, and danced on a table until the seams went.
    trace: <Their> shoes stand <in start>, sewn to the floor
  - text: <They> spilled a whole bottle of red wine down the gown, and then tried bleach.
    trace: Something of <their> size is soaking <in water>
  - text: <They> cut the pearls off the gown afterwards, and <has> been selling them a few at a time.
    trace: A trail of seed pearls leads from <their> bag to <lair>
  - text: <They> made up the story that <lost> has had to live with ever since.
    trace: <Their> voice comes from <store>, through closed lips
  - text: <They> <has> had a bill in brown ink every month for three years, and burned every one.
    trace: A tissue pattern with <their> name on it lies <in hall>, marked DONE

witness:
  tagline: The old-clothes dealer, dressed inside out
  age: old
  room: yard
  about: |
    Had an aunt in the Thrale workroom, and buys up the gowns to keep them out of harm's way. Heard of this
    one too late.
  knows: about the chain stitch
  says: Turn that jacket, and don't ask me why.

scares:
  - room: hall
    text: |
      You walk into something like a cobweb. It is red thread, strung from wall to wall, and it has just
      been given a tug from the other end.
    check: escape
  - room: quiet
    text: |
      You try to get up. Your clothes have been sewn to the seat, all the way round, and somebody is just
      biting off the thread.
    check: sports
  - room: lair
    text: |
      There are two dress forms in the corner. You are almost sure that the taller one had its arms down.
    check: cool

content: |
  Blades, needles, sewn skin, clothing made from the dead, being touched without warning, and a friend made
  a scapegoat.
soften: have her take hair, shadows and voices for her cloth, and leave the bodies whole

pitch:
  complication: [3, 11, 17]
  falseVictory: [2, 7]
  lastShot: [7, 17, 19]
