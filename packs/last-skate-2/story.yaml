# The text is model-written.
tagline: This time, get it right.

acts:
  - title: Places, please
    line: Eleven at night. The mall opens at nine.
    text: |
      It is eleven at night on the last Thursday of October, 1988. Crescent Pines Mall opens at nine.

      Everything smells of new carpet. The palms have been dusted, the fountain is on a timer, and from
      somewhere overhead a hundred violins are being gentle with an old slow song. You are standing in the
      atrium, on the only thing here that has ever been used: a maple floor, with a moon painted on it. The
      boards have been put back in not quite the right order.

      Each of you was sent a gift certificate, scorched along one edge, and a wooden name badge. You have been
      comparing them. There seems to have been some mix-up with the names.

      Far away, one after another, the outside doors lock themselves. Forty feet up, among the balloons,
      something round begins to turn.

      The speakers chime. "Thank you for staying behind," says a voice like a scraped pan. "Training will
      begin shortly."
    advice: |
      Lock the doors of 4 and 21. Ask the new cast what they have heard about the floor, and any survivor who
      they told that they were coming. Gloria gives everyone a job in a different shop. Otis goes to fetch the
      night man; press Dies off screen, under People. Page them back, show the drill card, and run the first
      drill, with a mannequin under the ball. End the act when it is over, or when they find Otis in 18.
    sound: piped-strings
    handout: certificate

  - title: Once more, with feeling
    line: That was exactly the same.
    text: |
      The violins stop. For a while there is only the fountain, and the sound of somebody writing, very close
      to a microphone.

      "That was exactly the same," says the voice. It does not sound angry. It sounds like nine years of being
      tired. "We will take a short break, and go again. Some of you may have to be let go."

      All down the concourse the shutters start to fall, one shop at a time, as fast as a man could skate. In
      every window, the mannequins have turned to face you.
    advice: |
      Between drills he hunts whoever is alone, idle or without a badge. Let them find the unclaimed cast, the
      application in 16, the log in 18 and Ida in 6, and gather the chain, the quarters and the extinguisher.
      Wet tracks lead up the escalator, to Level Two.
      Then start the second drill while they are far apart, with Gloria under the ball. She lives if somebody
      brings her out of 20. End the act after that drill, or when column 3 opens.
    sound: chain
    effect: slamDoor
    map: map

  - title: This is not a drill
    line: All staff to the floor.
    text: |
      "All staff to the floor," says every speaker in the building. "This is not a drill."

      He comes down the dead escalator without touching the rail: tall, in a pressed grey uniform, with a long
      steel pole held low. He has borrowed a face from Menswear. It is tanned, and it is delighted to see you.

      A piece of it drops off, and skitters away across the maple. Underneath are little square mirrors. He
      undoes his collar, one button at a time, and you see that he has kept the stripes.
    advice: |
      His planks now cross 14 and 31. Give them one short interval, in which he goes for anyone who has
      earned no tick, and make sure that they know of two endings. Then he stands under the ball himself, and is
      helpless for one song. If they do nothing, he comes out of the fire and there are no more drills. End when
      one of the Endings is played out, or nobody is left.
    sound: wheels
    effect: flicker
    map: map
    reveals: true

clocks:
  - name: Drills
    size: 3
    advice: |
      Add one as each begins, and follow The drill in the notes. The casualty is a mannequin, then Gloria, then
      Lowell. In order: DEE stops the game (SPORTS), GUS fits the chain in 19 (MEND), MARISOL finds the pulse
      (READ), RONNIE stops the tape in 18 (COOL), KIP goes into the fire in 20 (ESCAPE), and JUNE telephones from
      4 (COOL).
    sound: piped-strings

  - name: Ticks
    size: 6
    advice: |
      Add one the first time that each part is done differently from 1979, even on a low roll. Do not say what
      it is counting. Get it right needs all six.
    sound: whistle

  - name: Sides played
    size: 2
    secret: true
    advice: He stops dead for the original single in 10, once for each side. Lift the floor is easier with one.
    sound: slow-record

clues:
  - name: A gift certificate
    text: One edge is scorched. The badge that came with it is cut from an old floorboard, and is slightly warm.
    advice: Everyone has one, and act one shows it. Ida sent them, from 6. He can be wherever a badge is.
    handout: certificate

  - name: The drill card
    text: It has been typed, laminated and wiped clean. The last column is empty, and has been ruled with great care.
    advice: |
      The mannequins hold it in the first drill, and there are spares in 9. It looks like a script. It is a
      test, and the empty column is the answer sheet.
    handout: drill-card

  - name: The old chain
    text: |
      Everything in this building is six weeks old, except what is holding up the mirror ball. One link has been
      mended with wire, many times.
    advice: In 1 or 19. It parts in every drill until somebody fits the new one, from 11.

  - name: A job application
    text: It is the neatest that the mall received. The paper smells of floor wax.
    advice: In 16. It gives them the gravel, the water and Ida.
    handout: application

  - name: The night log
    text: Every night for six weeks has its entry, in blue ink. The pen has gone through in places.
    advice: |
      In 18, under Otis's hand. It gives them the water and the record, and tells them that he is waiting for
      somebody to come.
    handout: night-log

  - name: A rehearsal
    text: |
      Six mannequins in the fashions of 1979 stand round a seventh. Their hands have been bent and re-bent, as if
      somebody had been trying to make them reach out.
    advice: In 9. Dress them as the first film's cast, and let any survivor find their own.

  - name: What Ida says
    text: |
      "It was never the ball that he minded, dear. Accidents happen. He knocked for fifty minutes, and he could
      hear them all out there. I think he would just like to see what it looks like when somebody comes."
    advice: In 6, for anyone who asks nicely. If they are lost after the second drill, she comes to find them.

  - name: Forty-two tapes
    text: |
      Every tape ends the same way. A tall man takes the dummy's place behind a door, and shuts it. Then there is
      an hour of the door, shaking a little, three times and three times.
    advice: Playing in 25, and shelved in 26. The knocking that Nadia hears is him. It shows what the third drill will be.

  - name: A short speech
    text: |
      An index card, soft with handling. A long speech has been crossed out, line by line, in blue ink. What is
      left says, "Thank you for coming."
    advice: By the bed in 29. He has never had the chance to give it. He does in Get it right.

  - name: A risen board
    text: |
      Where the fountain has splashed it, one board has curled up like a stale sandwich. The wheel tracks go a
      long way round.
    advice: Between 1 and 3. Water ruins the floor, and he lasts only as long as it does.

  - name: A dry main
    text: |
      The sprinkler gauge reads nothing, and the wheel has been taken off the valve. There is potting soil on the
      spindle.
    advice: In 19. Lorna hid the wheel in 14. It is needed for Lift the floor.

  - name: The winning ticket
    text: A memo says that the car is to be won by the mayor's wife, and that the keys are to stay in the safe until then.
    advice: In 16, or on the dashboard in 2. The tank is empty, and there is gas in 21.

endings:
  - name: Get it right
    advice: |
      He is on the floor behind the door, with his hand raised to knock. He asks to be taken past the time clock,
      and by morning the floor is only wood. With a tick missing, he thanks them, and says, "Again."
    conditions:
      - All six parts are ticked
      - He is the casualty
      - Somebody opens the door of 20
      - They carry him out (SPORTS)

  - name: Leave him knocking
    advice: It is perfectly safe, and they all get away. They are now the six who did it, and he has their names.
    conditions:
      - He is in the boiler room, in the third drill
      - Everyone agrees aloud
      - They sit through it until nine (COOL)

  - name: Lift the floor
    advice: |
      The maple takes three minutes to buckle, or one side of the single. The badges are maple too: ask afterwards
      whether everyone remembered.
    conditions:
      - The wheel from 14 opens the main in 19 (MEND), or they have the hose from 31
      - A fire sets off the sprinklers, or the hose is held at the rail of 23
      - He is finished on the ruined floor (ATTACK)
      - Every badge is soaked or burned

  - name: Win the car
    advice: He keeps pace to the edge of the lot. If anyone is still wearing a badge, he is in the back seat.
    conditions:
      - They have the keys from 16 and the gas from 21
      - The engine starts (MEND)
      - They go out through the main entrance (ESCAPE)
      - The badges are left behind

  - name: Open for business
    advice: The ribbon is cut at nine. Everybody remarks on the window displays, and how lifelike they are.
    conditions:
      - The last Character is dead
      - Nobody can come back

secrets:
  roxy-tran: She dared the last night guard to slide down the escalator, which made the vacancy. Her badge says DEE.
  lorna-brubaker: She shut off the sprinklers, hid the wheel in 14 and signed the certificate. Her badge says GUS.
  julian-okafor: His first-aid certificate is forged, and he has never found a pulse. His badge says MARISOL.
  trent-vandermeer: He means to burn the mall for the insurance, and left the gas in 21. His badge says KIP.
  nadia-haddad: She has heard the knocking for six weeks, and bought better headphones. Her badge says RONNIE.
  benny-ruiz: He photographed the night guard's face, and told only a tabloid. His badge says JUNE.

locations:
  - map: map
    room: 1. The atrium
    temptation: One board is darker than the rest, and warm. You could lay your hand on it and say hello.
    reward: supernatural
    scare: |
      The boards are dipping, one after another, under a weight that you cannot see. It is coming round the
      bend towards you.
    check: sports

  - map: map
    room: 2. The prize car
    temptation: Nobody is watching the car. The seats recline, and the windows are tinted.
    reward: vice
    scare: |
      There is a mannequin in the car. Each time that the turntable brings it round, it is one seat nearer to
      your side.
    check: cool

  - map: map
    room: 3. The fountain
    temptation: Something is lying among the coins, with a name on it. You would have to lean right over.
    reward: investigate
    scare: The jets stop. The water settles, and shows you your own face, and the peak of a cap above it.
    check: escape

  - map: map
    room: 4. Main entrance
    temptation: |
      One of the pay phones is ringing, although they are not connected until Monday. You could ask who it is.
    reward: whosThere
    scare: There is a click over your head, and the steel grille starts down much faster than it should.
    check: sports

  - map: map
    room: 5. Photo lab
    temptation: |
      Somebody has left a roll of film marked STAFF. You would have to go in by yourself, and shut the door.
    reward: alone
    scare: |
      The machine is turning out prints of you, tonight, from behind. Each is taken from nearer than the last,
      and one more is coming.

  - map: map
    room: 6. Gift wrap
    temptation: That box is big enough to hide in, and you can hear somebody coming. There is even a bow.
    reward: prank
    scare: |
      There is a parcel on the counter, addressed to the name on your badge. It is beautifully wrapped, and
      one corner is soaking through.
    check: cool

  - map: map
    room: 7. Food court
    temptation: |
      Tomorrow's champagne is in the freezer, behind the counters. Tell them that you will be right back.
    reward: beRightBack
    scare: |
      A moment ago these tables were empty. Now a mannequin is sitting at each of them, and one has real
      hands.
    check: read

  - map: map
    room: 8. Restrooms
    temptation: |
      There is no camera in here. It is the only place in the building where you can do as you like.
    reward: vice
    scare: The hand dryer by the door starts up. Then the next one does, and then the next.
    check: escape

  - map: map
    room: 9. Unit nine
    temptation: |
      There is a chalk cross on the boards, with the name from your badge beside it. You could stand on it,
      and say the line.
    reward: supernatural
    scare: Six plastic heads turn on their pegs. In the corner, something sits up in the heap.
    check: attack

  - map: map
    room: 10. Record shop
    temptation: The speakers in here are louder than the mall's, and that voice would be very easy to do.
    reward: prank
    scare: The record ends, and the needle lifts. The breathing was not on the record.
    check: cool

  - map: map
    room: 11. Hardware store
    temptation: Everything sharp is kept right at the back. It will only take a second; tell them so.
    reward: beRightBack
    scare: |
      Cans of paint slide apart on the shelf beside your head, and a steel hook comes through from the next
      aisle.
    check: attack

  - map: map
    room: 12. Aerobics studio
    temptation: Five minutes by yourself with the workout tape would settle your nerves.
    reward: alone
    scare: |
      In the mirror there is one more in the class, keeping perfect time. Then the glass starts to come off
      the wall, in squares.
    check: sports

  - map: map
    room: 13. Department store
    temptation: There is an empty plinth among the dummies. You could strike a pose, and wait for a friend.
    reward: prank
    scare: |
      Every television is showing this aisle, from above. On the screens, one of the figures near you has a
      cap on.
    check: read

  - map: map
    room: 14. Garden centre
    temptation: Something is tapping, in among the ferns. You could ask who is there.
    reward: whosThere
    scare: |
      The wheels stop at the edge of the gravel. A long pole goes up, and taps the glass roof, looking for the
      pane that is over you.
    check: escape

  - map: map
    room: 15. Service corridor
    temptation: Two wet tracks run the whole length of the corridor. You could see which door they go under.
    reward: investigate
    scare: |
      The lights are going out from the far end, at about thirty miles an hour. The corridor is one person
      wide.
    check: escape

  - map: map
    room: 16. Manager's office
    temptation: The mayor's gift basket has a very good bottle in it. He will never know.
    reward: vice
    scare: |
      Your personnel file is open on the desk. The thing that you have never told anyone has been added in
      blue ink, and it is still wet.

  - map: map
    room: 17. Staff room
    temptation: |
      One time card has been punched in, and never out. You could do it for him, and see what happens.
    reward: supernatural
    scare: |
      The time clock punches a card by itself, and it is yours. On the wall, the number of days without an
      accident drops to nothing.

  - map: map
    room: 18. Security office
    temptation: |
      The last monitor shows a brick room that is not on any plan. Something in it is moving. You could look
      closer.
    reward: investigate
    scare: |
      One of your friends is on screen four, and something tall is rolling up behind them. The microphone has
      been unscrewed.
    check: mend

  - map: map
    room: 19. Pump room
    temptation: There is only room for one behind the pipes. The others would just be in your light.
    reward: alone
    scare: The winch starts by itself, and it has your sleeve.
    check: mend

  - map: map
    room: 20. Boiler room
    temptation: |
      There are three knocks, low down, as if from somebody lying on the floor. You could ask who it is.
    reward: whosThere
    scare: The door shuts, and there is no handle on this side. Outside, somebody turns the music up.
    check: cool

  - map: map
    room: 21. Loading dock
    temptation: That roller door might not be locked. Say that you will just try it, and be right back.
    reward: beRightBack
    scare: The door rattles up about a foot. On the other side of it are eight wheels, side by side.
    check: sports

  - map: map
    room: 22. Parking lot
    temptation: You can see the highway from here. It is a quarter of a mile, and you would be faster alone.
    reward: alone
    scare: Something is doing laps of you, a long way out, beyond the lamps. Each one is a little smaller.
    check: escape

  - map: level-two
    room: 23. The gallery
    temptation: From the end of that plank you could just touch the mirror ball. It will only bear one of you.
    reward: alone
    scare: The plank dips. Somebody has rolled onto the other end of it, and is waiting for you to turn round.
    check: sports

  - map: level-two
    room: 24. Cinema lobby
    temptation: The candy is not locked up. Nor, when you try it, is the till.
    reward: vice
    scare: The popcorn machine starts up. As the heap shifts, it uncovers an ear.
    check: cool

  - map: level-two
    room: 25. Screen one
    temptation: |
      With your collar up you would pass for one of the audience. Somebody is bound to come looking for you.
    reward: prank
    scare: |
      A shadow in a peaked cap stands up across the picture. It is in the row behind you, and it begins to
      edge along.
    check: escape

  - map: level-two
    room: 26. Projection booth
    temptation: One small reel is marked 1979, and is scorched along one edge. You could thread it up.
    reward: investigate
    scare: The film sticks, browns and catches fire. Somebody is leaning on the other side of the door.
    check: mend

  - map: level-two
    room: 27. Christmas store
    temptation: |
      There is a figure on the throne, under a dust sheet. You could sit on its knee, and tell it what you
      want.
    reward: supernatural
    scare: |
      The fairy lights come on, all but one string. That one is round your neck, and somebody is winding it
      in.
    check: attack

  - map: level-two
    room: 28. Dressing room
    temptation: One of the shapes under the sheets has just let out a breath. You could ask who it is.
    reward: whosThere
    scare: |
      An empty stand has an outfit ready on it, in your size. From behind, a tape measure is passed gently
      round your chest.
    check: cool

  - map: level-two
    room: 29. Furniture showroom
    temptation: |
      There is a card on the pillow, right at the back of the shop. Tell them that you will only be a moment.
    reward: beRightBack
    scare: Wheels come in at the door, and somebody hangs up a cap. The only cover is under the bed.
    check: escape

  - map: level-two
    room: 30. Unfinished unit
    temptation: |
      There is a shape behind the plastic sheeting, about as tall as a foreman. You could ask who it is.
    reward: whosThere
    scare: The bench saw starts. Its cable has looped itself round your ankle, and is getting shorter.
    check: mend

  - map: level-two
    room: 31. The roof
    temptation: |
      From the far corner you might signal to the highway. Somebody else had better stay and hold the door.
    reward: alone
    scare: A plank slaps down on the gravel behind you. There is a short roll, and then another plank.
    check: sports
