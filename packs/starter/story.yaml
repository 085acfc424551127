# The text is model-written.
tagline: Everybody off the floor.

acts:
  - title: All skate
    line: Ten to midnight. The bulldozers come at seven.
    text: |
      It is ten to midnight on the last Saturday of October, 1986. The bulldozers come at seven.

      The Moonglow smells the way it always did: floor wax, popcorn, other people's socks. Somebody has found
      the breakers, and the neon is coming on one tube at a time. You stand together in the middle of the
      rink, on the painted moon, trying not to look at the place where the boards are newer.

      Each of you got the same thing in the mail. A pink ticket, good for one admission, scorched along one
      edge. You have each just finished thanking the others for the idea.

      Overhead, a motor coughs. The mirror ball begins to turn, and little squares of light slide across your
      faces. In the empty booth, a needle drops.

      And somewhere at the back of the building, quite softly, somebody blows a whistle.
    advice: |
      Ask what each brought, and who they are avoiding. Let them party: he is only a sound and a trace. Walt
      accepts a beer and goes to check the kitchen; press Dies off screen, under People. Give everyone an
      errand in a different room, and ask each for one memory of Lowell. Once they have read the rules, count
      Whistles. End the act at the first wound, or when the freezer is opened and you press The body is found.
    sound: whistle
    handout: ticket

  - title: Couples only
    line: Not ones. Not threes.
    text: |
      The record stops in the middle of a word. All over the Moonglow, indoors and out, the old loudspeakers
      clear their throats.

      "Couples only," says a voice like a scraped pan. "Couples only, please."

      At the front of the building, a long chain is drawn through a pair of door handles, link by link, by
      somebody who wants it to be neat. Then there is a hum of wheels, in no hurry at all. You find that you
      are counting the people near you.
    advice: |
      Lock the front doors, and put out the lights a room at a time. He attacks anyone alone, and removes one
      from any three or more. Pairs he only follows. The phone and the cars are dead, but Lunar Golf is lit:
      use Send to another map. There Boone goes to have a look, and Irene cuts a cake and locks the door. End
      the act when they find her letter or see his room, or when column 3 opens.
    sound: chain
    effect: slamDoor
    map: map

  - title: Clear the floor
    line: The session is about to close.
    text: |
      "Clear the floor," says every loudspeaker from the rink to the pines. "Clear the floor."

      The Moonglow lights up from end to end, and the slow song starts, the one that always meant find your
      shoes. Somewhere a last plank drops into place.

      He comes out where you can see him: tall, in scorched stripes, with a long steel scraper held low. His
      face is made of little square mirrors. You are in every one of them, and you look seven years younger.
    advice: |
      Put the rink's lights back on. He stops hiding, and the planks are down on every path. Irene says what
      he wants if she is spoken to honestly; if not, she screams it after them. Make sure that they know of at
      least two endings, and where to find what each needs. If it drags, the bulldozer driver arrives early
      and starts on the west wall. End when one of the Endings is played out, or nobody is left.
    sound: slow-record
    reveals: true

clocks:
  - name: Whistles
    advice: |
      Once they have read the rules, add one each time that somebody breaks one. Do not say which. One whistle
      is a warning and two are a last warning. Then he comes.
    sound: whistle

  - name: Sides played
    size: 4
    secret: true
    advice: |
      He stops dead while the last-skate record plays, once for each side. The copy in 9 has two sides, and
      the spare in 19 has two more. Dropping the ball needs one.
    sound: slow-record

clues:
  - name: A pink ticket
    text: One edge is scorched. On the back, in careful blue handwriting, it says, "You left before the end."
    advice: Everyone has one, and act one shows it. Irene mailed them. The roll that they came from is in 14.
    handout: ticket

  - name: The rules of the rink
    text: |
      Everything else in the lobby has seven years of dust on it. This has been wiped, and the corners done
      with a fingernail.
    advice: |
      In 2, for whoever lingers. He enforces every line, so start counting Whistles. Rule 5 is act two, rule 6
      is his weakness, and rule 7 is what he wants.
    handout: rules

  - name: Fresh wax
    text: |
      The floor has been waxed, right into the corners, for a building that comes down at seven. Two narrow
      tracks cross it, still wet.
    advice: |
      In 1, or from Walt, who has smelled it every night this week. The tracks run through 10 and under the
      door of 11. He goes only where wheels roll.

  - name: An incident report
    text: |
      It lies on top of the insurance papers, with a pen clipped to it. Somebody has filled in the first two
      lines, and pressed very hard.
    advice: |
      In the safe in 8. Each blank question is one Character's secret. Filled in truthfully and read out in 9,
      it is the Confess ending.
    handout: incident-report

  - name: A cot and a pot of glue
    text: |
      The cot is made, with square corners. Beside it are a pot of glue, a heap of little mirror tiles and the
      distributor cap of a car. The glue is warm.
    advice: |
      In 11, where they left him. He is alive, and has been staying here. The cap is from Kip's car, for the
      Drive ending.

  - name: The winch
    text: |
      The winch for the mirror ball has been stripped and oiled. One pawl holds the whole weight, and the
      chain runs out to a point directly above the painted moon.
    advice: In 10. Freeing the winch is one of the three jobs in Drop the ball.

  - name: Planks
    text: |
      New planks have been laid end to end across the gravel, and the joins planed smooth. The tracks go as
      far as the last one, and turn round.
    advice: |
      Outside 12, or in 15 or 21. Gravel and grass stop him until he has laid planks. By act three they are
      down on every path.

  - name: Six tickets short
    text: |
      A roll of pink tickets, with six torn off. Next to it are a candle stub, a saucer of ash and a blue pen.
    advice: In 14. The invitations came from whoever runs the golf course, and her light is on in 17.

  - name: Little ramps
    text: |
      Every threshold in the house has a little wooden ramp. Two grooves are worn in the carpet, from the
      table to a closed door.
    advice: In 17, with a READ check. He lives here, in 19, and Irene has just locked them in with him.

  - name: An unsent letter
    text: |
      It is on the dresser, under a list of six addresses. One of them is yours. The handwriting is blue, and
      careful.
    advice: In 18. It gives them the record, the gravel and the form. Finding it ends act two.
    handout: letter

endings:
  - name: Drive
    advice: |
      Kip's car needs the cap from 11, Irene's the cables in 20, and Boone's her keys from 16. The highway is
      nine miles of smooth blacktop, downhill, and he is faster on it than they are.
    conditions:
      - They have the cap, the cables or the keys
      - The engine starts (MEND)
      - The driver finds a dirt road (ESCAPE)

  - name: Confess
    advice: |
      He checks the form, and holds out a hand for one last skate with whoever signed. The rest may leave. If
      anyone lied or left something out, he tears it in half.
    conditions:
      - They have the incident report, from 8
      - It is filled in truthfully
      - Each tells their secret over the microphone in 9 (COOL)
      - Somebody signs

  - name: Drop the ball
    advice: With fewer than three alive, somebody has to do two jobs in the length of one song.
    conditions:
      - The last-skate record is playing
      - He is lured onto the painted moon (SPORTS)
      - The winch in 10 is freed (MEND)
      - This time, somebody checks his pulse

  - name: Nobody leaves
    advice: |
      The wrecking crew finds the floor freshly waxed, and the rental skates all back on their shelves,
      heavier than they should be.
    conditions:
      - The last Character is dead
      - Nobody can come back

secrets:
  dee-whitlock: Swinging from the mirror ball was her idea.
  gus-kowalski: He signed for a new chain for the mirror ball, and drank the money.
  marisol-vega: She told the others that Lowell had no pulse. She was not sure.
  kip-lindqvist: He started the fire. His father collected the insurance and never asked.
  ronnie-bell: He heard knocking from the boiler room, and turned the music up.
  june-nakamura: She has read the coroner's file. They buried a whistle and an empty box.

locations:
  - map: map
    room: 1. The rink
    temptation: |
      The far end of the floor is dark, and as smooth as it ever was. You could take one lap alone, for old
      times' sake.
    reward: alone
    scare: A second set of wheels is keeping pace just behind you. It stops a moment after you do.
    check: cool

  - map: map
    room: 2. Lobby
    temptation: Someone is tapping on the glass, politely, with something metal. You could ask who.
    reward: whosThere
    scare: |
      The front doors are chained, from the inside. You know that chain: you last saw it overhead.
    check: sports

  - map: map
    room: 3. Skate rental
    temptation: |
      Lowell's locker still has his name on it, and his spare whistle on the hook. It would be fun to blow.
    reward: supernatural
    scare: |
      A pair of skates has been set out on the counter for each of you, in the right size. The wheels of one
      pair are still turning.

  - map: map
    room: 4. Restrooms
    temptation: |
      Nobody ever checked in here. You have time for a quiet smoke, or whatever else you have been putting
      off.
    reward: vice
    scare: |
      The mirror over the sink has been cut away in neat little squares. In what is left of it you can see the
      end stall, and under its door, two black skates.
    check: cool

  - map: map
    room: 5. Party room
    temptation: |
      The cake has seven candles, and somebody has left matches. You could light them, and ask Lowell whether
      he has any hard feelings.
    reward: supernatural
    scare: |
      There are place cards, one for everyone who was invited. Any that belong to the dead have been turned
      face down, and so has one that does not.

  - map: map
    room: 6. Arcade
    temptation: Your old game has one free credit on it. It will need all your attention.
    reward: vice
    scare: |
      The high scores are the initials of everyone who came tonight, in an order that somebody has thought
      about. Then the screen goes black, and shows you the room behind.
    check: escape

  - map: map
    room: 7. Snack bar and kitchen
    temptation: The beer is just through there, in the kitchen. You need only say that you will be right back.
    reward: beRightBack
    scare: |
      Behind the kitchen door, something heavy is being folded. It takes three tries, and then a lid comes
      down.

  - map: map
    room: Kitchen
    temptation: The beer is in the chest freezer. It will only take a second; call out and tell them so.
    reward: beRightBack
    scare: |
      The fryer is at a rolling boil, and the beer has been stacked neatly on the floor to make room for
      something. The lid of the freezer does not quite shut.

  - map: map
    room: 8. Office
    temptation: The owner's good Scotch is where it always was. There is a sofa, and the door locks.
    reward: vice
    scare: The red telephone rings at your elbow, on the inside line. The lit button says BOILER.

  - map: map
    room: 9. DJ booth
    temptation: |
      The microphone is live, and you can still do Lowell's voice. They would jump out of their skins.
    reward: prank
    scare: |
      Through the glass you see something tall glide across the floor, towards wherever your friends are. The
      microphone has just gone dead.
    check: mend

  - map: map
    room: 10. Workshop
    temptation: |
      Wet wheel tracks cross the concrete and go under the boiler-room door. You could see where they stop.
    reward: investigate
    scare: |
      The grindstone is warm under your hand. Every tool on the wall hangs in its painted outline, except the
      long floor scraper.

  - map: map
    room: 11. Boiler room
    temptation: |
      Something is knocking inside the boiler, patiently, as if it had been at it for some time. You could ask
      who it is.
    reward: whosThere
    scare: |
      The inside of the door is scored all over with fingernail marks. You can see them because it is closing.
    check: escape

  - map: map
    room: 12. Generator shed
    temptation: |
      There is hardly room in here to pull the cord. It is a one-person job, really, and you need no company.
    reward: alone
    scare: |
      Nothing on wheels could cross that gravel, so you are safe out here. Then you see the planks, laid end
      to end, and the generator dies.
    check: mend

  - map: map
    room: 13. Parking lot
    temptation: |
      Somebody's headlights are on, at the far end, next to the pines. Say that you will be right back.
    reward: beRightBack
    scare: |
      An engine clicks, and clicks, and will not turn over. Little squares of light begin to drift across the
      cars, and then across you.

  - map: mini-golf
    room: 14. Ticket hut
    temptation: |
      The public-address microphone is live, and everyone is so jumpy. You would only have to breathe.
    reward: prank
    scare: |
      A scorecard has been filled in with all your names, and the little pencil is still rolling. The dead get
      a hole in one.

  - map: mini-golf
    room: 15. The course
    temptation: |
      There is a light lying on the ground by the toppled rocket, pointing at something. You cannot quite see
      what from here.
    reward: investigate
    scare: You are standing on the concrete. He takes the corner of the fifth hole at thirty miles an hour.
    check: escape

  - map: mini-golf
    room: 16. Moon base
    temptation: A voice is whispering in the cup of the last hole. You could kneel down and ask who it is.
    reward: whosThere
    scare: |
      The ball return rattles, and delivers a ball that is warm and wet. Something that jingles has stuck an
      arm's length up the pipe, behind something softer.
    check: cool

  - map: mini-golf
    room: 17. Parlour and kitchen
    temptation: |
      There is sherry on a doily, and a soft chair with its back to the door. You have earned a sit down.
    reward: vice
    scare: |
      The carpet creaks behind you. "Wipe your wheels, dear," says an old woman's voice, to a spot some way
      above your head.

  - map: mini-golf
    room: 18. Irene's room
    temptation: |
      Call out that you are looking for the bathroom, and will be right back. That gives you two minutes with
      the dresser.
    reward: beRightBack
    scare: Through the wall you hear someone lacing a pair of boots, slowly, all the way up.

  - map: mini-golf
    room: 19. Lowell's room
    temptation: There is a face on the wig stand, made of little mirrors. It looks about your size.
    reward: supernatural
    scare: |
      The mirrors on the wig stand all show the same thing. It is the back of your head, from about six feet
      away, and getting closer.
    check: escape

  - map: mini-golf
    room: 20. Garage
    temptation: |
      Somebody has to crawl under the sedan with the jumper cables. You would be quicker with nobody watching.
    reward: alone
    scare: |
      You are down behind the sedan when eight wheels roll in, and stop beside the jack. The cables are not
      connected yet.
    check: mend

  - map: mini-golf
    room: 21. The gate
    temptation: Something is clapping, slowly, out among the pines. You could go and see.
    reward: investigate
    scare: |
      Planks are being dropped on the trail, one after another, each nearer than the last. The next lands at
      your feet, and dips as it takes a weight.
    check: attack
