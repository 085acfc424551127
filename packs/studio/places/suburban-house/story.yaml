# The text is model-written.
names:
  - 14 Larkspur Court
  - the house on Alder Lane
  - 9 Primrose Circle
  - the last house on Fairview Drive
  - 212 Meadowlark Way
short: the house
colour: "#7a3a1a"

bond: |
  <Place> is the only home that was ever finished on its street. They bought it together, as an investment,
  and have used it for parties ever since.

occasions:
  - blurb: Tonight is the last, because it has finally been sold.
    text: |
      It has sold at last, to a nice young couple, and you have until noon to get your things out. So far
      you have packed the glasses and then unpacked them.
  - blurb: Tonight is their monthly card game, which none of them dares to miss.
    text: |
      It is card night. It has been card night once a month for years, and nobody enjoys it, but whoever
      stayed away would be talked about. The cards have been dealt, and are lying where they fell.

openings:
  - |
    From the picture window of <place> you can see eleven street lamps, eleven driveways and no other
    houses. The builder went broke. You bought this one between you, with the furniture from the brochure
    still in it, and the wax fruit. The sprinklers have just come on, all down the street, watering the
    lots.
  - |
    <Place> has wall-to-wall carpet, a two-tone doorbell and nobody within a mile. The rest of the street
    was never built. You have shared it for years, and each of you thinks that the others leave things in
    odd places. The porch light is the kind that has to be switched on by hand. It is on. Nobody remembers
    doing it.

errands: |
  Then split them up: there is more to drink <in store>, a telephone is ringing <in quiet>, and somebody has
  left the door of <shed> open.

spots:
  papers: dining-room
  store: garage
  quiet: master-bedroom
  water: bathroom
  shed: tool-shed
  yard: driveway
  wilds: backyard

keeper:
  tagline: The lodger, who keeps an eye on things
  age: old
  clothes: [cardigan]
  about: |
    Has the box room for nothing, in return for making the house look lived in. Wears slippers, and is never
    heard coming.
  knows: that things have been moved in the night, and put back almost right
  says: Don't mind me. I'm not really here.

help:
  tagline: The private patrol, with one house to guard
  age: young
  clothes: [deputy]
  about: |
    Was hired for two hundred homes, and has never been told to stop. Has a flashlight, a whistle and a
    correspondence diploma.
  knows: that a trench has opened across the only way in
  says: I'm going to check the perimeter. I've always wanted to say that.

gear:
  kitchen-knife: kitchen
  car-keys: master-bedroom
  chainsaw: tool-shed

getaway:
  name: Back out of the garage
  text: |
    The cars <in yard> have four flat tyres each. The station wagon is <in store>, and its keys are among
    the coats <in quiet>. The big door sticks halfway, and every street on the estate curves back to this
    one.
  needs: They have the keys, and the door is up

content: The house adds intruders in the home, and telephone calls from inside it.

rooms:
  living-room:
    text: A sunken floor, a long sofa and a picture window with no curtains.
    temptation: There is a talking board under the coffee table, with the other games. It is only cardboard.
    reward: supernatural
    scare: |
      You cup your hands to the window, and see <glimpse> on the lawn. Then you see that the lawn is empty,
      and the glass is showing you the room.
    check: cool

  hallway:
    text: Shag carpet, a telephone table, and photographs of the family that came with the frames.
    temptation: |
      The telephone is ringing, with the short ring that means another extension. You could ask who it is.
    reward: whosThere
    scare: |
      The hatch in the ceiling drops open, and the ladder slides down in front of you. From the top of it
      comes <sound>.
    check: escape

  kitchen:
    text: Every modern convenience, in avocado. One slot in the knife block is empty.
    temptation: Does anybody else want a beer? You will be right back.
    reward: beRightBack
    scare: |
      You shut the refrigerator, and behind the door is <glimpse>. The waste disposal starts up, next to
      your hand.
    check: attack

  dining-room:
    text: A table that has never been eaten at, and a bureau where the house's papers are kept.
    temptation: The decanters were only meant for show, but somebody has filled them.
    reward: vice
    scare: |
      The table has been laid for one, with <trace> on the plate. A chair takes you behind the knees, and is
      pushed in hard.
    check: sports

  master-bedroom:
    text: A quilted bed, heaped with everybody's coats, and a closet with slatted doors.
    temptation: You could get under the coats, and wait for somebody to come for theirs.
    reward: prank
    scare: |
      You are in the closet, looking through the slats at <glimpse>. It has nearly gone. Above you, a wire
      hanger starts to slide.
    check: cool

  bathroom:
    text: Pink tile, a frosted shower door and a mirrored cabinet.
    temptation: A long, hot shower would make all this seem much less serious.
    reward: alone
    scare: |
      Through the frosted glass you can see somebody come in. You say that it is occupied. <Touch> slides
      the door back.
    check: attack

  garage:
    text: A station wagon, a chest freezer and everything that was ever put somewhere for now.
    temptation: The light in the car has come on, as it does when a door is not quite shut. You could check.
    reward: investigate
    scare: |
      The engine starts, and the big door will not lift. The car is locked, the air is turning blue, and
      there is <glimpse> at the wheel.
    check: mend

  guest-room:
    text: Twin beds, and a clown lamp that came with the house.
    temptation: Nobody ever comes in here, and you know somebody else who has noticed that.
    reward: vice
    scare: |
      Your foot is hanging over the edge of the bed, which you have known better than to do since you were
      four. <Touch> takes it.
    check: sports

  den:
    text: Panelling, a bar and a very large pair of speakers.
    temptation: You could put on the sound-effects record, the side with the screams.
    reward: prank
    scare: |
      The record has ended, but the speakers have not: they are playing <sound>. Then you see that they are
      unplugged.
    check: read

  laundry:
    text: A washer, a dryer and a flap for a dog that nobody has.
    temptation: The dog flap is swinging. You could get down and look through.
    reward: investigate
    scare: <Touch> comes in through the dog flap, and feels its way up towards the lock.
    check: mend

  study:
    text: Books bought by the yard, and the builder's model of the whole estate.
    temptation: In the model of this house there are little people, and one extra. You could take it out.
    reward: supernatural
    scare: |
      The roof has been lifted off the little house. The figure of you is lying down, next to <trace>.
      Overhead, the real ceiling creaks.
    check: cool

  furnace-room:
    text: Bare block, fat ducts and one blue flame.
    temptation: The pilot light needs a match. It is not worth anybody else's getting up.
    reward: beRightBack
    scare: |
      Your match shows you the furnace. The next shows you <glimpse>. You have one more, and you can smell
      gas.
    check: escape

  tool-shed:
    text: Everything hangs on a pegboard, inside its own outline. There is a good deal of bare outline.
    temptation: Something has fallen over in the shed. You could ask, in a firm voice, who is in there.
    reward: whosThere
    scare: |
      The hasp drops over, outside. Then something sharp comes through the wall, and is pulled out, and
      comes through a foot nearer.
    check: escape

  driveway:
    in: on
    text: Their cars, a mailbox and the only lit street in a square mile.
    temptation: The flag on the mailbox has just gone up. It is twenty steps.
    reward: alone
    scare: |
      The street lamps are going out, from the far end. Under each, just before it does, is <glimpse>. The
      front door has locked behind you.
    check: mend

  backyard:
    text: A swing set, a clothesline, and then the weeds where the next street should be.
    temptation: One of the swings is going, quite high. You could go and stop it.
    reward: investigate
    scare: |
      You are among the sheets on the line, and there is <sound> behind one of them. The line comes down
      round your neck.
    check: attack

  pool:
    in: by
    text: Kidney-shaped, with the cover on.
    temptation: You could roll back one corner of the cover, and leave your clothes on the chair.
    reward: vice
    scare: |
      You step back, and it is the pool cover. It folds round you as you sink, and something is walking
      across it towards you.
    check: sports
