# The text is model-written.
tagline: This will only take forever.

acts:
  - title: Sitting
    line: Midnight, eleven thousand feet up.
    text: |
      It is midnight on Friday the thirteenth of February, 1987, eleven thousand feet up. The last cable car
      has been locked for the night. A blizzard has filled the valleys like milk in a saucer, and above it the
      sky is so clear that it seems to have been wiped.

      There is champagne in lab beakers. Somewhere far below your feet a clockwork motor is ticking, as it has
      for forty years, and in six hours you will be the first people to see what it has been looking at.

      Mr. Oakes of the trustees has herded you onto the rug for a photograph. Tall ones at the back. He
      squints, and backs away, and says, "Now, hold still."

      Click.

      You feel it in your teeth. It comes from straight overhead, and it is some time dying away among the
      mountains.

      Mr. Oakes lowers the camera and frowns at it. "That's odd," he says. "I hadn't pressed it yet."
    advice: |
      Ask what each hopes is on the plate, and who they avoided standing next to. Keep everyone fetching
      things. It is only a sound, and small things going grey under white light. Add to Clicks whenever they
      stop to talk. Pete takes five minutes in the galley; press Dies off screen, under People. End the act at
      the first wound, or when somebody goes for ice and you press The body is found.
    sound: aperture
    handout: invitation

  - title: Developing
    line: The stars are going out in order.
    text: |
      In the radio room a bell rings, and the teleprinter starts to type. You can hear it all over the
      mountain, because the wind has stopped. So has the snow, some of it on the way down.

      Overhead, low on every side, the stars are going out along nine curved edges. The edges are sliding
      inward, very smoothly, like something that has been well looked after.

      Somewhere a red lamp goes out, and comes back white. You notice that you have been standing still for
      some time.
    advice: |
      Advance The hour after each scene, and turn one more red lamp white. Looking up is COOL. Oakes switches
      on lights, and holds people by the shoulders; ATTACK gets his key. He is taken in the dome, beaming. The
      log in the study points below: use Send to another map. Varga talks only to those who pace beside her,
      and gives them the card. End the act when they have it, or when column 3 opens.
    effect: flicker
    handout: teleprinter

  - title: Fixing
    line: Ten to six. Big smiles, everyone.
    text: |
      The ticking stops. It has been in the rock for forty years, and your feet feel wrong without it. It is
      ten to six.

      Everything goes soft, and then very sharp. There is a gap in the air, tall, the shape of a person, white
      as a burnt-out sky and full of black stars. It has a ring of blades for a head.

      It considers you. Then it lifts one long hand and motions you, quite gently, a little to the left.
    advice: |
      Fill The hour. It walks the vault, putting people where it wants them, and the dead line every wall,
      shuffling up to leave room. Every ending needs somebody to stay in one place, in the light: let them
      argue about who, on the move. Count down by scenes, never by a real clock, and make the last roll fall
      at 6:11. If it drags, Varga says, "Oh, I am so tired," and stops.
    sound: aperture
    reveals: true

clocks:
  - name: The hour
    size: 6
    advice: |
      Hours since midnight. In act two, add one after each scene, announce the time, and turn one more red
      lamp white. The sixth is ten to six, and act three. The exposure ends at 6:12.

  - name: Clicks
    advice: |
      Add one each time that the players stop to talk something over, and take the colour out of something
      nearer to them. Do not explain.
    sound: aperture

  - name: Red bulbs used
    size: 6
    secret: true
    advice: |
      There are six spares, in 5. It is blind in red light, so each makes one room safe, until it changes the
      bulb back.

  - name: The crank
    size: 3
    secret: true
    advice: |
      Forty turns, in three COOL checks, for Cap the shaft. It slips if whoever is turning it lets go: start
      again.
    sound: chain

clues:
  - name: The invitation
    text: It is good card, with a gilt edge. Nobody remembers adding the last line.
    advice: |
      Everyone has one, and act one shows it. It gives the deadline, 6:12, and the first hint about red lamps.
    handout: invitation

  - name: A grey olive
    text: |
      An olive has gone grey, and will not come off its plate. From the side, it is not there. The one beside
      it, in the red glow of the exit lamp, is still an olive.
    advice: |
      In 1 or 2, in act one, with a READ check. It takes only what is lit and still, and is blind in red
      light.

  - name: The group photograph
    text: |
      The snapshot has come out well. It shows every one of you on the rug, from directly above, through the
      roof.
    advice: In 1, where Oakes left it. The picture is being taken from the sky, and walls are no shelter.

  - name: A teleprinter message
    text: |
      The bell rings, and the paper climbs out of the machine. The last line is typed more slowly than the
      rest.
    advice: |
      In 3; act two shows it. The blades close at 6:12, and the grey is spreading, so running is no use. The
      last line is not from an observatory.
    handout: teleprinter

  - name: Varga's observing log
    text: |
      The first entries are in ink, and very neat. The last are in pencil, and wander, as if written while
      walking.
    advice: |
      In the safe in 8, with the crank key. It gives the rules and points to the vault. "The boy" is Harlan.
    handout: observing-log

  - name: The night shift
    text: |
      The night shift of 1947 is printed along the gallery floor, white on grey. Each is under a lamp, and
      each had stopped for something. One is tying a shoe.
    advice: |
      In 12. The lamps were changed to red too late for them. It shows what stopping under white light costs.

  - name: A darkroom card
    text: |
      It is the kind that hangs over every darkroom sink. This one has been carried for forty years, and is as
      soft as cloth.
    advice: |
      Varga gives it, in 17, once she knows the year and who won the argument about the expanding universe. It
      lists three of the endings, and ends act two.
    handout: darkroom-card

  - name: A second row of figures
    text: Under the hours, the dial has a smaller counter, marked EXPOSURES. It is not at one.
    advice: |
      In 15, beside the crank. With a READ check, the last exposure of the Earth was 66 million years ago.

endings:
  - name: Fog the plate
    advice: |
      The picture is spoiled, and colour returns to all that was not yet fixed. Far overhead, something
      patiently winds on.
    conditions:
      - They have a flare (10), flash powder (5), magnesium (18) or dynamite (19)
      - Somebody walks out on the mercury in 16 (SPORTS)
      - It is lit before 6:12
      - They get back (ESCAPE)

  - name: Cap the shaft
    advice: |
      Whoever turns the crank cannot leave the spot. What has been taken stays taken: the summit, the town,
      and a circle ninety miles wide.
    conditions:
      - They have the key from 8, or do without (MEND)
      - The others draw its eye, standing still in the light
      - The crank in 15 makes forty turns (COOL, three times)

  - name: Fill the frame
    advice: |
      No roll is needed. The world is spared, and the next night there is a new constellation, which is a very
      good likeness. If self-sacrifice is unwelcome, Varga volunteers.
    conditions:
      - Somebody lies on the mirror in 16
      - They look up, and hold still

  - name: Ride down
    advice: |
      It takes eleven minutes, lit, with nowhere to walk, and stops nothing. They may have a last scene in a
      red-lit cellar, listening for the click. So may everyone, if nobody lives to stop it.
    conditions:
      - They have Oakes's key, from 6
      - They reach the car in 11
      - Each passenger keeps dancing (SPORTS)

secrets:
  ruth-adeyemi: She burned the page of the founder's will that orders the Long Plate destroyed unseen.
  teo-marchetti: He lifted the cover of the Long Plate and looked. He has been faint in photographs since.
  connie-zhao: She has been selling the mirror's mercury for three years. The level never goes down.
  harlan-pike: In 1947 he was told to close the shutter at dawn. He was afraid, and went to breakfast.
  sunny-delacroix: She makes it all up, but every chart that she casts for after tonight comes out blank.
  sam-begay: He has seen six people on this peak in every satellite picture since 1961. One has his coat.

locations:
  - map: summit
    room: 1. Common room
    temptation: The pale patch on the floor is just your size. You could lie down in it, and ask who it was.
    reward: supernatural
    scare: |
      A snapshot slides out of the camera on the table, though nobody is near it. It shows you looking at a
      snapshot, from directly above, through the roof.

  - map: summit
    room: 2. Galley
    temptation: |
      There is another bottle on ice, at the back, under the strip light. Say that you will be right back with
      it.
    reward: beRightBack
    scare: The water from the tap has stopped in mid-air, grey. So has your sleeve, which was under it.
    check: sports

  - map: summit
    room: 3. Radio room
    temptation: Someone is breathing on the emergency channel. You could ask who is there.
    reward: whosThere
    scare: |
      The ranger in the valley comes on to tell you that his wife has gone flat, and that he will just sit
      with her a moment. Click.

  - map: summit
    room: 4. Control room
    temptation: The light switches are here, and so is the intercom. One good moan would do it.
    reward: prank
    scare: |
      The guide camera shows a star field, then a mountain, then a roof. Then it shows the parting in your
      hair.
    check: escape

  - map: summit
    room: 5. Darkroom
    temptation: |
      A print is coming up in the tray, though nobody put it there. You could bend closer, and see who it is
      of.
    reward: investigate
    scare: |
      A long white hand is feeling its way along the wall, between you and the door. It is looking for the
      other switch.
    check: cool

  - map: summit
    room: 6. The dome
    temptation: The telescope is tracking something, and it is not a star. You would need only one look.
    reward: supernatural
    scare: |
      The eyepiece swings round and meets your eye. You see worlds, thousands of them, grey and flat and filed
      edge to edge, and one empty slot.
    check: cool

  - map: summit
    room: 7. Day sleepers and washroom
    temptation: |
      The beds are made, and the curtains are thick. You could have ten minutes, with or without company.
    reward: vice
    scare: You sit up from the bed, and your shadow does not. Somebody has folded its hands.

  - map: summit
    room: Washroom
    temptation: |
      The door has a bolt, and the mirror has a very good light. You could do with a moment to yourself.
    reward: alone
    scare: Your reflection stays where it was when you move away. It has been given a nicer smile.

  - map: summit
    room: 8. Director's study
    temptation: |
      Here is the Director's brandy, and here are everybody's personnel files. There is a good lamp to read
      by.
    reward: vice
    scare: |
      Reading is a way of keeping still. You notice when you cannot turn the page, and then that your thumb is
      part of it.

  - map: summit
    room: 9. The snowfield
    temptation: |
      Somebody is lying out there under the floodlight, where the footprints stop. You could walk out and see
      who.
    reward: investigate
    scare: |
      The figure on the snow is a shadow, and it is yours. More marks have been scuffed around it, to show the
      others where to stand.

  - map: summit
    room: 10. Powerhouse
    temptation: The main switch is round behind the generators. You will be quicker by yourself.
    reward: alone
    scare: |
      Both engines stop, and every lamp stays on. You hit the nearest, and it is like hitting a picture of a
      lamp.
    check: mend

  - map: summit
    room: 11. Cable-car station
    temptation: |
      The car has just come in, rocking, though it never left. You could call out, and ask who is aboard.
    reward: whosThere
    scare: |
      The car's windows are full of passengers, in hats that go back to 1947. They are one layer thick, and
      they have left you a space.

  - map: vault
    room: 12. Stair foot
    temptation: |
      There are lab coats on the pegs, with dead men's name badges. You could put one on, and wait round the
      corner.
    reward: prank
    scare: |
      Something clicks in the gallery, and you turn to run. The stairs are just where you left them, and have
      never looked sharper.
    check: read

  - map: vault
    room: 13. The stacks
    temptation: Glass is chinking, two rows over. You could just squeeze through.
    reward: investigate
    scare: |
      One of the sleeves has your name on it. The plate inside shows the happiest moment of your life, which
      you find that you no longer remember.

  - map: vault
    room: 14. Measuring room
    temptation: |
      There is a face on the plate under the lens, and its lips are moving. You could ask it something.
    reward: supernatural
    scare: |
      The face on the light table is telling you the truth, very slowly, and you keep quite still to catch it.
      The tables have been getting brighter for some time.
    check: escape

  - map: vault
    room: 15. Clock room
    temptation: The gears leave room for only one. Anybody else can go on ahead.
    reward: alone
    scare: |
      The dial has a second row of figures, counting exposures, and this is not the first. There is a date
      against the last one, very small, with a great many noughts.
    check: read

  - map: vault
    room: 16. Zenith chamber
    temptation: |
      Something in the mercury is paying attention. You could lean over the rim, and ask who is there.
    reward: whosThere
    scare: The pool has a pupil, and it contracts. Your arm is moved, gently, to a better position.

  - map: vault
    room: 17. Varga's room
    temptation: |
      There are cigarettes on the table, forty years old and perfectly fresh. You could stop for one.
    reward: vice
    scare: |
      A grey woman goes past you, round the groove in the floor. She takes the corner too sharply, and for a
      moment, edge on, is not there at all.

  - map: vault
    room: 18. Fixing room
    temptation: Something metal is glinting behind the trays, at the far end. Say that you will be right back.
    reward: beRightBack
    scare: |
      People hang from the drying line, life size, flat and dripping. One is still wet enough to take hold of
      you.
    check: sports

  - map: vault
    room: 19. The adit
    temptation: There is fresh air at the end of the tunnel. You could have a moment to yourself.
    reward: alone
    scare: |
      Beyond the tunnel's mouth, the clouds have parted. You can see the whole state, and it is grey, out to a
      perfectly straight white border.
