# The text is model-written.
tagline: If they wave, don't wave back.

acts:
  - title: Calling
    line: Eight in the evening. The causeway is closed.
    text: |
      It is eight in the evening on the last Saturday of the season, 1983. An hour ago the tide went over the
      causeway, and the fog came in behind it like a lid.

      The great room smells of wet dog, though there has been no dog for years. Three hundred wooden ducks
      watch you from the shelves. The old Commodore has got to his feet, one hand on the mantel, to give the
      toast that he gives every year. "Absent friends," he says. "And their replacements."

      While you drink, you happen to look out of the window. There is a man in the marsh, a long way out, just
      where the porch light gives up. He has a guide's hat on, and he is waving.

      That is the main channel. It is fourteen feet deep there.

      Faintly, cheerfully, across the water, he calls: "All right to come in now?" And a moment later, in
      exactly the same way, he calls it again.
    advice: |
      Ask what each needs from this weekend, and who waved back. They are only voices, and far-off shapes.
      Lyle comes to quit, says "Hang on, somebody's calling me," and walks round the corner; press Dies off
      screen, under People. Interrupt each course with an errand. Jot what the players say under Scratch, and
      call it back. End the act when someone gets near enough to touch one, or at the first wound. Lyle is at
      the window, sanded: press The body is found.
    handout: tide-table

  - title: High water
    line: Same as '62.
    text: |
      The ducks have stopped talking. In the quiet you can hear the tide, which has finished with the lawn and
      is trying the porch steps, one at a time.

      There is another sound under it, a soft, hollow knocking, like boats at a mooring. It comes from the
      north, and then from the east as well. Then it is all the way round.

      Out in the fog, somebody says something that you said at dinner. They have the voice exactly.
    advice: |
      Advance Flood each time a scene ends, and say which rooms are wet. Let them have a siege, and let it
      work for a while. The bell has no clapper. The Commodore knows who took it, and that her island never
      floods; then they carry him out in his chair. The crossing is SPORTS to row and COOL to keep silent: use
      Send to another map. End the act when Ansa has explained, or they read her pattern book, or column 3
      opens.
    sound: three-knocks

  - title: Picking up
    line: Now everywhere is wet.
    text: |
      It comes on to rain in earnest, and the fog is beaten flat. For the first time tonight you can see the
      whole marsh.

      It is full of men. They are carved from cedar and nicely painted, and each has one arm raised and a
      round hole for a mouth. Some of the paint is still tacky. They form a line, an arm's length apart, as
      guides do when the shooting is over and there are wounded birds to find.

      They begin to walk. They look under everything.
    advice: |
      Flour and ash no longer hold. Ansa sank the clapper in the soaking shed, and will fish it out for anyone
      who admits their own part; anyone else must reach in. Make sure that they know of at least two endings,
      and move The tide on to three o'clock. If it drags, the roof of whatever they are hiding in begins to
      drip. End when one of the Endings is played out, or nobody is left.
    sound: rig
    reveals: true

clocks:
  - name: The tide
    size: 5
    advice: |
      It starts at 8:00, and follows the tide table. 1 is 10:00, over the lawn. 2 is 11:30, over the porch. 3
      is 12:40, in the house. 4 is 3:00, when the sluice may be opened. 5 is 5:10, when the causeway can be
      walked.

  - name: Flood
    size: 5
    advice: |
      In act two, add one each time a scene ends. 1 is the porch and kitchen, 2 the gun room and hall, 3 the
      dining room, 4 the bedrooms and 5 the great room. They go only where it is wet.
    sound: pipes

  - name: Shells fired
    size: 9
    secret: true
    advice: |
      There are nine dry shells, in 4. Each bursts one wooden man, who is full of black water, which runs
      across the dry floor.

  - name: New likenesses
    secret: true
    advice: |
      They were eleven. Add one for each death, Lyle's included. These were never on the payroll, and the bell
      does not bind them.

clues:
  - name: The tide table
    text: It is pinned up by the door. Somebody has been over tonight's column with a pencil.
    advice: |
      Act one shows it. It gives the hours for the sluice and the causeway, and its last line is the cause of
      everything.
    handout: tide-table

  - name: An echo
    text: |
      It is a friend's voice, and you have heard them say just that, tonight, with the same little breath in
      the middle. It comes again. So does the breath.
    advice: |
      Anywhere, once two Characters are apart, with a READ check. Each of them can say one overheard sentence.
      Take it from Scratch.

  - name: The club game book
    text: |
      The book falls open at 1962. The next page is headed with today's date, in something brown and wet. It
      says "Bag," and has been ruled all the way down.
    advice: |
      In 4; the Commodore sends them there if asked about 1962. Nobody rang the bell, and "Young W." is Whit.
    handout: game-book

  - name: Eleven pay envelopes
    text: |
      They are in a rubber band at the back of a drawer, still sealed. Each has a name on it, and a week's
      wages for November 1962, less one day.
    advice: |
      In 7, with the boathouse key. The guides were never paid off. These are the names for Ring them in.

  - name: A bell with no tongue
    text: |
      You pull the rope, and the great bell swings without a sound. Inside is an empty hook. The pin was not
      broken, but drawn, by somebody with good tools.
    advice: In 8. Only its own clapper will ring it. The Commodore knows that Ansa took it; it is in 17.

  - name: A line of ash
    text: |
      A broad white line has been poured across the path, and made good many times. On the seaward side the
      mud is covered with the marks of dragged cords. On the other there are none.
    advice: In 13. They go only where it is wet. Flour from 3 or ash from 1 holds them until it soaks through.

  - name: Ansa's pattern book
    text: |
      Forty years of ducks, drawn from the side and from above. Near the end, the patterns have to be folded
      to fit.
    advice: In 15. It gives their rules, and says that they only want ringing in. Reading it ends act two.
    handout: pattern-book

  - name: The sluice wheel
    text: |
      An enamel plate says NOT BEFORE THE EBB. On the wall is a chart of the marsh, on which every arrow runs
      through one creek, and out to sea.
    advice: |
      In 19. After three o'clock, it will take whatever is floating in the Widow Hole, 20. The rope for the
      decoy is in 18.

  - name: Eleven moorings
    text: |
      Eleven chains come up out of the mud, each to a stub of rope. The ropes are green with age, and their
      ends are clean and white.
    advice: |
      In 20. Nico cut them ten days ago, for the dredging that Odessa signed for. It is where they lay for
      twenty years.

endings:
  - name: Ring them in
    advice: |
      Every one of them comes to the porch and waits. Once thanked, they lie down and are only wood. Each dead
      player chooses whether theirs lies down too.
    conditions:
      - They have the clapper, from 17
      - They have the names, from 7 or from Ansa
      - They cross back to the club
      - The clapper is hung (MEND), and the bell rung
      - Somebody thanks each by name (COOL)

  - name: Open the sluice
    advice: |
      The ebb takes anything that floats out to sea. Somebody must stand in the Widow Hole and be the decoy,
      and trust whoever holds the rope.
    conditions:
      - It is past three o'clock
      - A decoy stands in 20, on the rope from 18
      - The wheel in 19 is freed (SPORTS)
      - The decoy gets out (ESCAPE)

  - name: Walk the causeway
    advice: |
      It is a mile of wet shell, between two rows of them, and they take only those who answer. Give each dead
      player one sentence to try on each survivor.
    conditions:
      - It is ten past five
      - They reach the causeway, 11
      - Each keeps silent, and keeps walking (COOL)

  - name: A full bag
    advice: |
      On Monday the buyers find the house swept, the game book made up, and a friendly crowd waving from the
      lawn.
    conditions:
      - The last Character is dead
      - Nobody can come back

secrets:
  odessa-crane: She signed the dredging permit without going to look. It paid off her mother's house.
  whit-calloway: In 1962 he was sent to ring the bell. It was raining, and he was holding three kings.
  bernie-quill: Her drowned husband has been asking if supper is on. Last night she said yes.
  nico-ferreira: He cut the eleven moorings, for two hundred dollars. One figure had his father's face.
  priya-raman: She has a life-size carved man hidden in her van, and he is still dripping.
  dutch-hollander: He filmed eleven men waving from open water, and said nothing, to save his show.

locations:
  - map: lodge
    room: 1. Great room
    temptation: |
      The drowned guides' duck calls hang over the mantel, each with a name under it. You could blow one, and
      see what comes in.
    reward: supernatural
    scare: |
      Every duck on the shelves has swung to face the same way, as they do at anchor. You take a step to one
      side, and three hundred bills follow.

  - map: lodge
    room: 2. Dining room
    temptation: |
      The last bottle of the 1927 port has been left quite unguarded. It would be a shame if the buyers got
      it.
    reward: vice
    scare: |
      You count the diners reflected in the long window, and there are too many. The extra ones are outside,
      pressed to the glass.
    check: cool

  - map: lodge
    room: 3. Kitchen
    temptation: Someone on the back step is asking whether supper is on. You could ask who wants to know.
    reward: whosThere
    scare: |
      The sink has been running over for some time. The puddle goes out under the back door, and its other end
      has just reached your shoes.

  - map: lodge
    room: 4. Gun room
    temptation: |
      The card table has not been cleared since 1962, and the stakes are still on it. You have time for one
      hand.
    reward: vice
    scare: A wet cord runs from under the locker door to the leg of your chair. It goes taut.
    check: escape

  - map: lodge
    room: 5. Decoy locker
    temptation: |
      Three tall shapes stand under dust sheets, and there is a sheet to spare. You could get under it, and
      wait for somebody to come by.
    reward: prank
    scare: |
      You count the dust sheets again, and there is one more than there was. The nearest whispers the last
      thing that you said.

  - map: lodge
    room: 6. Bunk room and bath
    temptation: There are dry socks in here somewhere. Tell the others that it will take a minute at most.
    reward: beRightBack
    scare: |
      The waders hang in a row by the bathroom door, and one pair is full. Beyond it, you hear the tub begin
      to run over.

  - map: lodge
    room: Bathroom
    temptation: |
      Something is bumping gently against the side of the iron tub. You would only have to draw the curtain.
    reward: investigate
    scare: |
      The tub is full of creek, and a hat is floating in it. The hat rises, and there is wet tile between you
      and the door.
    check: escape

  - map: lodge
    room: 7. Commodore's room
    temptation: Something is knocking under the floor, just below the desk. You could put your ear to it.
    reward: investigate
    scare: |
      An auger bit comes up between the boards, an inch from your foot. It withdraws, and lets in a neat
      little spring.

  - map: lodge
    room: 8. Porch and bell
    temptation: That poor man must still be out there. You could shout, and ask his name.
    reward: whosThere
    scare: |
      Eleven voices call to you out of the fog, one after another, each nearer than the last. The eleventh is
      under the porch.

  - map: lodge
    room: 9. Picking shed
    temptation: The fuse box is at the back, behind the hooks. There is only room for one.
    reward: alone
    scare: |
      The fuse blows. You have just had time to see a set of clothes, folded on the bench, and a row of
      buckets into which something has been sorted.
    check: mend

  - map: lodge
    room: 10. Boathouse
    temptation: Something is bumping along under one of the hulls. You could lean over and look.
    reward: investigate
    scare: |
      A dozen lines have been tied to the stern of the skiff, and they have your ankle in among them. Somebody
      under the water door begins to haul in.
    check: sports

  - map: lodge
    room: 11. Causeway
    temptation: |
      Something is leaning on the van's horn, a tap at a time. Say that you will be right back, and put a stop
      to it.
    reward: beRightBack
    scare: |
      The headlights come on, and show you marker posts down both sides of the drowned road. There were never
      any marker posts.

  - map: lodge
    room: 12. Number One blind
    temptation: |
      Here is a bench, some peace, and the best view on the marsh. You could have it all to yourself.
    reward: alone
    scare: |
      The decoys have been set out in a horseshoe, with a gap for the bird to land in. You are sitting in the
      gap.

  - map: island
    room: 13. Landing
    temptation: Nobody remembers tying up the boat. Say that you will be right back, and run down and do it.
    reward: beRightBack
    scare: |
      The boat is tied already, with a guide's hitch. Behind you, your own wet footprints go straight through
      the line of ash.

  - map: island
    room: 14. Ansa's cottage
    temptation: |
      There is beach-plum gin on the shelf, and a bed with a quilt. You have not been warm for hours.
    reward: vice
    scare: |
      The kettle boils over, and the water runs across the hearth towards you. Something that has stood in the
      chimney corner for years takes one step.

  - map: island
    room: 15. Carving shop
    temptation: |
      One of the big figures lies open on the bench, hollow as a boat. You could put your ear to its chest,
      and ask it something.
    reward: supernatural
    scare: |
      The tools have twenty years of rust on them, but the shavings round your feet are fresh. The head in the
      vice is half carved, and you have seen that ear before.
    check: read

  - map: island
    room: 16. Paint room
    temptation: |
      One of the figures on the trestles is you, correct to the buttons. You could swap places with it, and
      see who notices.
    reward: prank
    scare: |
      Your likeness has been painted with every wound that you have now. It has one more, which is still wet.

  - map: island
    room: 17. Soaking shed
    temptation: |
      Something at the bottom of the deepest vat is ringing, very softly. You could roll up a sleeve.
    reward: investigate
    scare: |
      A wooden hand comes up through the black water and closes on your wrist. It begins, without any fuss, to
      reel you in.
    check: sports

  - map: island
    room: 18. Net loft
    temptation: |
      A friend is calling from behind the nets, though that is not where you left them. You could ask who it
      is.
    reward: whosThere
    scare: The nets drop, and you are under them. Something hollow is knocking its way across the floor.
    check: escape

  - map: island
    room: 19. Sluice house
    temptation: The boardwalk to the wheel will bear only one at a time. It may as well be you.
    reward: alone
    scare: Behind you the planks of the boardwalk are being taken up, one by one, and stacked.

  - map: island
    room: 20. The Widow Hole
    temptation: Eleven moorings, and the water is only waist deep. You could wade in and call the roll.
    reward: supernatural
    scare: The bottom here is firm, and oddly rounded. You are standing on hats.
