# The text is model-written.
names:
  - the Blue Plate Diner
  - the Nite Owl Grill
  - the Halfway Cafe
  - the Last Chance Lunch
  - the Silver Spoon Diner
short: the diner
colour: "#1f6a70"

bond: |
  <Place> has had no passing trade since the new highway opened, and its regulars long ago clubbed together
  to buy it.

occasions:
  - blurb: Tonight they are eating the stock before the bank takes it.
    text: |
      The bank takes the keys on Monday, so tonight everything on the menu is free. You have got as far as
      the pie, and run out of safe things to talk about.
  - blurb: Tonight they have met after closing, to go through the books.
    text: |
      You have turned the sign to CLOSED and pushed two tables together, to go through the books. There is
      one page that you have all agreed to skip.

openings:
  - |
    The sign over <place> has lost another letter, and what is left of it turns the window pink, then black,
    then pink. Nothing has come down the old road for two hours. You all own a piece of this place, and each
    of you has a stool that has learned your shape. The pies go round in their glass case.
  - |
    <Place> smells of onions, bleach and coffee that has been on since noon. You bought it between you,
    years ago, so as to have somewhere to go. The jukebox has finished and nobody has a coin. Outside there
    are eleven miles of pines each way, and the windows show you nothing but yourselves.

errands: |
  Then split them up: the napkins are <in store>, the tap is running <in water>, and somebody has to take out
  the trash.

spots:
  papers: office
  store: storeroom
  quiet: office
  water: dish-room
  shed: garage
  yard: parking-lot
  wilds: back-lot

keeper:
  tagline: The night cook, who has never had a day off
  age: old
  clothes: [cook]
  about: |
    Came with the fixtures. Takes a smoke at the back door every hour, on the hour, whatever is out there.
  knows: that the strays have stopped coming for scraps
  says: Kitchen's closed. What do you want?

help:
  tagline: The state trooper who stops for pie
  age: adult
  clothes: [deputy]
  about: Pulls in every night at about this time, and has never once been charged or been needed.
  knows: that the road is shut behind, for no reason that anyone will give
  says: Keep that warm for me. I'll just take a look.

gear:
  kitchen-knife: kitchen
  car-keys: office
  gas-can: garage

getaway:
  name: Take the old road
  text: |
    The cars outside only click. The one that runs is <in shed>, with a dry tank, and its keys are
    <in papers>. It is eleven miles to the highway.
  needs: They have the keys, and fuel

content: The diner adds hot fat, knives and being shut in the cold.

rooms:
  dining-room:
    text: Red booths, a long counter and a great deal of window. Anyone out there can see everyone in here.
    temptation: |
      The jukebox has lit up by itself, and one button is pressed halfway in. You could press it the rest.
    reward: supernatural
    scare: |
      The sign blinks off, and the window shows the room behind you, with <glimpse> in the end booth. It
      blinks on. The bell on the counter rings, at your elbow.
    check: cool

  back-hall:
    text: Crates, lockers and a time clock. Two people can pass if one of them breathes in.
    temptation: Somebody has just punched the time clock, round the corner. You could ask who is on tonight.
    reward: whosThere
    scare: |
      The crates come down behind you. Ahead, where the bulb has gone, there is <sound>, and no room to get
      by.
    check: sports

  kitchen:
    text: A flat-top grill, a fryer and a rack of knives, with a door to the outside that never quite latches.
    temptation: Nobody is watching the grill. You could make the sandwich that the doctor told you about.
    reward: vice
    scare: |
      An order has been clipped to the wheel, with your name on it. As you lean over the fryer to read it,
      <touch> settles on the back of your neck, and presses.
    check: attack

  dish-room:
    text: Steam, wet rubber mats and two deep sinks. With the water running, nobody could hear you.
    temptation: Somebody has to shut off that tap. It will only take a second, so tell them that.
    reward: beRightBack
    scare: |
      The sink is full and grey. You are in it to the shoulder, feeling for the plug, when <touch> finds
      your wrist.
    check: sports

  storeroom:
    text: Gallon cans to the ceiling, and one bulb on a string.
    temptation: There is a gap behind the flour, just your size, and somebody is sure to come for sugar.
    reward: prank
    scare: You take down a can, and in the gap behind it is <glimpse>. Then the whole shelf starts to lean.
    check: escape

  office:
    text: A desk, a spike of unpaid bills and the one comfortable chair.
    temptation: There is a bottle filed under Miscellaneous, and the door locks.
    reward: vice
    scare: |
      The telephone is dead, but you can hear <sound> on it. You hang up, and can still hear it. It is under
      the desk.
    check: cool

  restrooms:
    text: Green tile, a roller towel and thirty years of telephone numbers.
    temptation: One stall is bolted, and you have all been counted. You could knock.
    reward: whosThere
    scare: |
      You are in the stall when you notice <trace> on the tiles, just under the door. The bolt begins to turn,
      from the other side.
    check: mend

  game-room:
    text: A pool table with a slope, and a pinball machine that gives free games if it is kicked.
    temptation: The balls have been racked, and the cue ball is still rolling. It seems to be your shot.
    reward: supernatural
    scare: You reach into the corner pocket for a ball, and meet <touch>. It does not let go.
    check: attack

  break-room:
    text: A sofa with a spring, a television and the staff's lockers.
    temptation: You could have five minutes by yourself, with your shoes off.
    reward: alone
    scare: The lockers open one at a time, coming towards you. You are sitting against the last.
    check: escape

  banquet-room:
    text: It is still decorated for an anniversary that was called off.
    temptation: Something under the long tablecloth has just knocked a chair over. You could lift a corner.
    reward: investigate
    scare: The balloons burst in order, from the far end of the room, as something walks through them.
    check: escape

  freezer:
    text: Hooks, frost and a door eight inches thick. The inside handle has been meaning to be fixed.
    temptation: The good ice cream is right at the back. You can wedge the door with a shoe.
    reward: beRightBack
    scare: |
      The door sighs shut. Your breath hangs in the air, and so, just behind your ear, does somebody else's.
    check: mend

  garage:
    text: One car on a jack, a pit and a calendar from a better year.
    temptation: There is a work lamp swinging under the car. You could slide in and see why.
    reward: investigate
    scare: From under the car you can see <glimpse>, going slowly round it. The jack lets down one notch.
    check: escape

  trailer:
    text: |
      The cook's home: one bed, one plate and a great many postcards.
    temptation: The cook keeps a jar of something clear under the bed, and would never miss an inch.
    reward: vice
    scare: The trailer tips, as it does when somebody steps aboard. It goes on tipping.
    check: sports

  parking-lot:
    text: Cracked asphalt, a pay phone and the sign, buzzing.
    temptation: The pay phone is ringing. It is only thirty yards, and it might be help.
    reward: alone
    scare: |
      You are in the booth, with the door folded shut, when you notice <trace> on the inside of the glass.
      Something leans on the door.
    check: attack

  back-lot:
    text: Dumpsters, dead tyres and the place where the pines begin.
    temptation: The lid of the dumpster has just lifted, and dropped. It is probably a raccoon.
    reward: investigate
    scare: The lamp goes out. Between you and the kitchen door there is <sound>, and it is not keeping still.
    check: read

  gas-pumps:
    text: Two pumps, and a rubber hose that rings a bell indoors when anything crosses it.
    temptation: You could jump on the bell hose, hide, and watch them all come to the window.
    reward: prank
    scare: |
      The bell rings twice, though you are nowhere near the hose. Gasoline is running round your shoes, and
      a nozzle is scraping along the concrete, striking sparks.
    check: mend
