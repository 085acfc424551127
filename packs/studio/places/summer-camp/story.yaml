# The text is model-written.
names:
  - Camp Loon Lake
  - Camp Tall Timber
  - Camp Evening Star
  - Camp Whippoorwill
  - Camp Still Pines
short: the camp
colour: "#2a5a2f"

bond: |
  They were all counsellors at <place> once, and when it failed they bought it, so that nothing would have
  to change.

occasions:
  - blurb: Tonight they are getting it ready to open again.
    text: |
      The first campers in years are due on Sunday. You have swept out the cabins and painted the canoes,
      and agreed on what to say if any of the parents ask questions.
  - blurb: Tonight they have come to shut it up for good.
    text: |
      The lumber company takes over on the first of the month. You have come to drain the pipes, drink what
      is left and sing the song one more time. You got as far as the second verse, which has everybody's
      name in it.

openings:
  - |
    It is nine miles of dirt road to <place>, and the last telephone pole is at mile four. There are no
    children here, only you, who were counsellors once and now own the place. The mess hall smells of pine,
    mildew and pancakes. Your names are on the rafters in white paint. Across the lake a loon laughs at
    something.
  - |
    The lake at <place> is perfectly flat, and the mist is coming off it in strips. You bought the camp
    between you, for old times' sake, and the old times have been a disappointment. You have the mess hall
    to yourselves: twelve long tables, one fire and a moose. The flag rope taps on its pole.

errands: |
  Then split them up: the fire needs wood, the marshmallows are <in water>, and everybody's bags are still out
  <in quiet>.

spots:
  papers: office
  store: boathouse
  quiet: pine-cabin
  water: kitchen
  shed: birch-cabin
  yard: campfire
  wilds: lake

keeper:
  tagline: The caretaker, who winters here alone
  age: old
  clothes: [flannel]
  about: Has had nobody to talk to since September, and has been saving up a warning.
  knows: that something has been going round the cabins, trying the doors in order
  says: You were told. I'm almost sure that I told you.

help:
  tagline: The ranger, here about the campfire
  age: adult
  clothes: [deputy]
  about: Saw smoke from the tower, and has driven nine miles to ask for a permit.
  knows: that every deer in the valley left this afternoon
  says: It's more scared of you than you are of it.

gear:
  fire-axe: campfire
  flare-pistol: boathouse
  car-keys: office

getaway:
  name: Take the camp truck
  text: |
    A tree is down across the road, so it will have to be the old logging track. The truck is <in yard>, where
    it brought the wood, with its keys <in papers> and its battery <in store>, in the launch.
  needs: They have the keys, and the battery

content: The camp adds deep water, arrows and being lost in woods. There are no children in it.

rooms:
  mess-hall:
    text: Long tables, a stone hearth and a moose. The walls are mostly screen.
    temptation: |
      You all know the story that must never be told after dark, and the name that is said three times at
      the end.
    reward: supernatural
    scare: |
      Something is walking round the outside, dragging along the screens, and you turn to follow it. It
      stops at the place where the screen is torn. You are standing next to that.
    check: cool

  passage:
    text: Knotty pine, and a photograph of every summer.
    temptation: The camp's bear costume is on its hook. The head still fits.
    reward: prank
    scare: |
      In every photograph, at the end of the back row, there is <glimpse>. In the last it is much nearer,
      and that one is a window.
    check: escape

  kitchen:
    text: Pots that you could bathe in, deep sinks and a tap that has always dripped.
    temptation: The cook's vanilla extract is forty per cent, and it comes by the quart.
    reward: vice
    scare: |
      The hanging pots begin to knock together, from the far end of the rack. You have backed against the
      range, and it is lit.
    check: attack

  office:
    text: A desk, a bugle, the loudspeaker and every camper's file.
    temptation: |
      The two-way radio has started to hiss, and somebody is breathing on it. You could ask them to identify
      themselves.
    reward: whosThere
    scare: |
      The loudspeakers play lights-out, all over the camp, and the lights obey. In the dark, on your side of
      the door, is <sound>.
    check: cool

  infirmary:
    text: Two cots, a screen and a great deal of calamine.
    temptation: You could say that you have a headache, and lie down by yourself, as you always used to.
    reward: alone
    scare: |
      There is someone in the other cot, with the sheet pulled up, and <trace> on the pillow. The sheet
      comes off all at once.
    check: escape

  craft-room:
    text: Lanyards, glue and a wall of papier-mache masks.
    temptation: One of the masks was not made by a child. It looks about your size.
    reward: supernatural
    scare: |
      You are looking along the masks when you come to <glimpse>. You have looked at two more before you
      realise.
    check: read

  staff-lounge:
    text: The sofa that campers were not allowed to know about.
    temptation: What you hid behind the loose board, in your last summer, is probably still there.
    reward: vice
    scare: You reach behind the loose board, up to the shoulder. <Touch> is there already, and pulls.
    check: sports

  cold-store:
    text: Thick walls, sawdust and a row of hooks.
    temptation: The marshmallows are in here, away from the mice. You will be back before the fire is ready.
    reward: beRightBack
    scare: The hooks are all swinging but one. The door thumps shut, and the light goes with it.
    check: mend

  pine-cabin:
    called: Pine Cabin
    text: Bunks, bags and initials. The door fastens with a bent nail.
    temptation: It is a long way from the lodge, and two of the bunks have been pushed together.
    reward: vice
    scare: |
      You are lying on the bottom bunk, and the springs of the top one are sagging towards your face.
      <Trace> drops through.
    check: escape

  birch-cabin:
    called: Birch Cabin
    text: |
      Nobody would sleep here, so it is where the tools are kept. It stands on blocks, with a space beneath.
    temptation: There is a flashlight moving about in there, under a blanket. You could ask who is still up.
    reward: whosThere
    scare: |
      A floorboard lifts, and then the next one, in a line towards your feet. From underneath comes <sound>.
    check: sports

  cedar-cabin:
    called: Cedar Cabin
    text: The farthest out. A branch rests on the roof.
    temptation: You could go round the back with a stick, and do the hook-handed man.
    reward: prank
    scare: The shutters drop, one, two, three. You get to the fourth just as <glimpse> does.
    check: attack

  shower-house:
    text: Duckboards, spiders and a light on a timer.
    temptation: You smell of smoke and lake. Five minutes, and you do not need an escort.
    reward: alone
    scare: |
      The timer runs out while you are covered in soap. The next shower along is turned off, and you hear
      <sound>.
    check: cool

  boathouse:
    text: Canoes on racks, a launch, the camp's stores, and black water slapping under the floor.
    temptation: One of the upturned canoes is rocking. You could look underneath.
    reward: investigate
    scare: |
      The rack lets go, and a canoe comes down over you like a lid. Something climbs on to it, and starts to
      push it towards the water.
    check: sports

  campfire:
    in: at
    text: A ring of logs and a chopping block. The firelight stops just behind whoever is sitting there.
    temptation: |
      The fire is getting low, and there is plenty of wood just beyond the light. Say that you will not be a
      minute.
    reward: beRightBack
    scare: |
      You count the shapes round the fire, and get one too many. Somebody throws on a branch, and next to
      you is <glimpse>.
    check: cool

  lake:
    in: on
    text: A dock, a raft and a mile of cold water, with woods down to the edge.
    temptation: A canoe has drifted in to the end of the dock, with something lying in it.
    reward: investigate
    scare: |
      You are at the end of the dock, and there is <trace> on the boards behind you. The other end dips
      under a weight.
    check: sports

  archery-range:
    in: on
    text: Straw targets, and a long mown strip with no cover.
    temptation: An arrow, some ketchup and your own armpit. They would never forget it.
    reward: prank
    scare: |
      An arrow pins your sleeve to the target. At the far end of the range, coming to collect it, is
      <glimpse>.
    check: escape
