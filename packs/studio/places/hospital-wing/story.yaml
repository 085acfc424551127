# The text is model-written.
names:
  - St. Odile's Infirmary
  - the Mercy Annex
  - Pinecrest Cottage Hospital
  - the Garland Memorial Wing
  - the old County Sanatorium
short: the hospital
colour: "#1f6a5a"

bond: |
  <Place> has been kept open for years by a committee of volunteers, who have the keys, the cheque book and
  no supervision.

occasions:
  - blurb: The last patient left today, and they have stayed to lock up.
    text: |
      The last patient was driven away at four, waving. You have stayed on to strip the beds, and to make
      sure that certain things are not found by whoever comes next. There is punch, in a clean bedpan.
  - blurb: The state inspects it in the morning, and there is a great deal to tidy.
    text: |
      The state inspectors come at nine. There are no patients tonight, which is a mercy, and you have until
      then to make the books agree with the building.

openings:
  - |
    <Place> is painted two shades of green, and hums. You are its Friends: it says so on a brass plate, and
    for years you have had the run of the place. The chairs in the waiting room are bolted together, so you
    are sitting in a row, like people expecting news. The machine on the wall is now serving number 41.
  - |
    It is forty miles from <place> to a real hospital, which is why you volunteers have kept it going so
    long. At night they turn off two lights in three. The floor has just been polished, and every doorway
    stands in its own reflection. Down the corridor a call bell rings once, from an empty bed, as it often
    does.

errands: |
  Then split them up: a call light is on <in quiet>, the fuses are <in shed>, and somebody has left <store>
  unlocked.

spots:
  papers: nurses-station
  store: pharmacy
  quiet: private-room
  water: operating-room
  shed: generator-house
  yard: ambulance-bay
  wilds: garden

keeper:
  tagline: The night orderly, who has seen worse
  age: old
  clothes: [scrubs, coveralls]
  about: Has pushed the same mop down the same corridor since the war, and naps wherever there is a bed.
  knows: that the call bells have been ringing in order, a room nearer each night
  says: Mind the floor. I just did that.

help:
  tagline: The ambulance driver with nobody to collect
  age: adult
  clothes: [coveralls]
  about: Was sent out for six casualties, and seems to be early.
  knows: that the call came from a telephone inside the building
  says: Stand back, please. Let me through to it.

gear:
  first-aid-kit: pharmacy
  fire-axe: generator-house
  car-keys: nurses-station

getaway:
  name: Take the ambulance
  text: |
    It is <in yard>, with a flat battery. There is a charged one <in shed>, and the keys are <in papers>.
    The siren cannot be turned off.
  needs: They have the keys, and the battery

content: The hospital adds needles, surgery, drugs, restraints and corpses.

rooms:
  waiting-room:
    text: Bolted seats, old magazines and a machine that gives out numbers.
    temptation: The machine has put out a ticket by itself. You could take it, and wait to be called.
    reward: supernatural
    scare: The number on the wall clicks over to yours. The seat next to you sinks, and you can hear <sound>.
    check: cool

  corridor:
    text: Long, green and shining, with a coloured line to follow for each kind of bad news.
    temptation: There is a wheelchair, a clear run and a friend with their back turned.
    reward: prank
    scare: |
      The lights go out from the far end, one at a time, at a walking pace. Under the last one you see
      <glimpse>. Then they go out faster.
    check: escape

  nurses-station:
    in: at
    text: A counter, the files, and a board with a bulb for every bed.
    temptation: A bulb has lit for an empty bed. You could press the switch and ask what they need.
    reward: whosThere
    scare: |
      Every bulb on the board lights, one after another, coming this way. The last is labelled DESK, and
      <touch> closes on your ankle.
    check: attack

  ward:
    text: Two rows of stripped beds, each with a curtain on a rail.
    temptation: One curtain is drawn, and there is a lamp on behind it. You could peep.
    reward: investigate
    scare: |
      The curtains run round you on their rail. On the other side a shadow stands up, and you see <trace> at
      your feet.
    check: read

  private-room:
    text: A bed that goes up and down, a television and a door that shuts out every sound.
    temptation: Clean sheets, and nobody knows that you are here. You could lie down for ten minutes.
    reward: alone
    scare: |
      The rails of the bed snap up. It begins to fold in the middle, and the button is being held down by
      <touch>.
    check: sports

  operating-room:
    text: A steel table, deep sinks and a lamp like a great eye.
    temptation: The laughing gas is still connected. One breath would take the edge off.
    reward: vice
    scare: |
      The great lamp comes on, and you are blind. There is <sound>, and someone is laying out instruments,
      in order of size.
    check: escape

  pharmacy:
    text: Brown bottles, boxed supplies and a hatch with bars on it.
    temptation: Nobody is ever going to count these again.
    reward: vice
    scare: |
      The bottles are going off the shelves, one by one, along the next aisle. The floor is all glass now,
      and the fumes are making the room tilt.
    check: cool

  x-ray:
    text: Lead walls, a cold slab and a light box.
    temptation: The machine is warm. You could take a picture of yourself, and see if anything is in there.
    reward: supernatural
    scare: |
      The plate on the light box is of your chest, and shows <glimpse> just behind it. The machine begins to
      hum, and the lead door to close.
    check: mend

  laboratory:
    text: Benches, burners and a row of things in jars.
    temptation: One of those jars would look well in the staff refrigerator, next to somebody's lunch.
    reward: prank
    scare: All the gas taps are open, and hissing. By the door, something is fumbling with the striker.
    check: mend

  records:
    text: Everybody in the county, in cabinets, from first breath to last.
    temptation: Your friends' files are all in here. You need only say that you are going for a pencil.
    reward: beRightBack
    scare: |
      A drawer shoots out ahead of you, and another behind. Over the top of the cabinets comes <glimpse>,
      and they start to tip.
    check: sports

  staff-room:
    text: A sagging sofa, a kettle and a rota with everyone crossed off.
    temptation: The surgeon's cigarettes are in his locker, behind the surgeon's gin.
    reward: vice
    scare: You have been resting your head on what you took for a cushion. It is <touch>.
    check: cool

  laundry:
    text: Great drums, canvas hampers and sheets hung in rows.
    temptation: One of the machines is going round with something heavy in it. You could stop it and look.
    reward: investigate
    scare: |
      You are tipped into a hamper, and wet sheets come down on top. It is being wheeled towards the boiler
      wash.
    check: escape

  morgue:
    text: Steel drawers and a slab. It is the only room that was never short of money.
    temptation: Somebody has to fetch the ice, and this is where it is kept. Say that you will not be long.
    reward: beRightBack
    scare: |
      There is a tag on your wrist, neatly tied, that was not there when you came in. A drawer has been left
      open for you, and you are being backed towards it.
    check: attack

  generator-house:
    text: A diesel as big as a cow, some garden tools, and too much noise to hear anything else.
    temptation: It is one switch. There is no sense in everybody getting cold.
    reward: alone
    scare: The engine coughs, and in each flash of the bulb <glimpse> is nearer. Your cuff is in the belt.
    check: mend

  ambulance-bay:
    text: A ramp, a red lamp and one ambulance.
    temptation: Somebody is thumping, slowly, inside the ambulance. You could ask who is in there.
    reward: whosThere
    scare: |
      A gurney comes down the ramp with its straps flying, and takes you behind the knees. At the bottom
      there is <glimpse>.
    check: sports

  garden:
    text: Gravel walks and benches, each in memory of somebody. Beyond the hedge it is all woods.
    temptation: |
      A wheelchair has been left out, facing the trees, with a blanket over something. You could bring it
      in.
    reward: investigate
    scare: |
      The path that you came by has <trace> on it now. So has the other. From inside the hedge comes
      <sound>.
    check: read
