# The text is model-written.
names:
  - Millard Fillmore High
  - Cedar Falls High School
  - Lakeview Consolidated
  - Harlow Township High
  - Our Lady of Sorrows High
short: the school
colour: "#2a3f8a"

bond: |
  They have run the alumni fund at <place> for years, which gives them a master key and the use of the
  building after dark.

occasions:
  - blurb: Tonight they are decorating the gym for a reunion.
    text: |
      The reunion is tomorrow, and you have four hundred paper flowers to go. You are all here, because none
      of you quite trusts the others to be here without you.
  - blurb: It closes for good on Monday, and they have come for one last look.
    text: |
      They are closing it on Monday, and busing the children to the county seat. You have come with a crate
      of beer to say goodbye, and to clear out one or two things before the movers do.

openings:
  - |
    <Place> is smaller than it was, and smells exactly the same: varnish, oranges and fear. You are grown
    people, with a key, and the alumni fund to look after, and you still feel that you will be caught. Your
    voices go up into the rafters of the gym and stay there. The scoreboard says that the visitors are
    winning.
  - |
    There is nobody at <place> in the vacation but you, the alumni committee, who have never really left.
    Half the lights in the gym have come on, in their cages. The climbing rope stirs. Out in the corridor
    the bell rings for a class, as it does every fifty minutes, all night, and all of you start to get up.

errands: |
  Then split them up: the ladder is <in shed>, the light switches are <in papers>, and everybody wants to see
  their old locker.

spots:
  papers: office
  store: science-lab
  quiet: library
  water: locker-room
  shed: equipment-shed
  yard: parking-lot
  wilds: playing-field

keeper:
  tagline: The janitor, who remembers what you did
  age: old
  clothes: [coveralls]
  about: Has eighty keys, and has cleaned up after every one of the cast since they were fourteen.
  knows: that something has been using the building at night, and putting the chairs back
  says: Not on my floor, in those shoes.

help:
  tagline: The coach, who saw the lights on
  age: adult
  clothes: [tracksuit, sweater]
  about: Lives across the road, and believes that there is nothing that cannot be run off.
  knows: that the gates have been chained, and not with the school's chain
  says: All right, who's the comedian? Front and centre.

gear:
  baseball-bat: equipment-shed
  fire-extinguisher: science-lab
  car-keys: office

getaway:
  name: Take the bus
  text: |
    The team bus is <in yard>, and is heavy enough to go through the gates. Its keys are <in papers>, in the
    drawer of confiscated things. It takes three tries to start, and the door is slow to close.
  needs: They have the keys

content: The school adds memories of bullying, and chemical burns. There are no children in it.

rooms:
  gym:
    text: A sprung floor, folding bleachers and a rope that goes up into the dark.
    temptation: |
      You never did get to the top of that rope. There is nobody to laugh, if you wait until they have gone.
    reward: alone
    scare: You have gone under the bleachers for a closer look at <trace>. With a groan, they begin to fold.
    check: escape

  corridor:
    text: Two hundred lockers and a trophy case. It is a long way to either end.
    temptation: You still fit in a locker, just about, and somebody is coming.
    reward: prank
    scare: |
      The lockers are slamming, one after another, from the far end. Just ahead of the noise comes
      <glimpse>.
    check: sports

  classroom:
    text: Small desks in rows, and a map of countries that have changed their names.
    temptation: Somebody has chalked a question on the board, and left room. You could write an answer.
    reward: supernatural
    scare: You have squeezed into your old desk, and cannot get out of it. From the seat behind comes <sound>.
    check: sports

  science-lab:
    text: Black benches, a skeleton, and cupboards of everything that the school could not throw away.
    temptation: The skeleton is on wheels, and your coat would fit it.
    reward: prank
    scare: |
      Jars are bursting along the shelf, and the floor has started to smoke. The only dry way out is along
      the benches, past <glimpse>.
    check: mend

  library:
    text: Tall stacks, deep chairs and every yearbook since the first.
    temptation: A book has dropped, three stacks away. You could whisper, and ask who is there.
    reward: whosThere
    scare: You pull out a yearbook, and <touch> comes through the gap. The stack behind you has begun to lean.
    check: escape

  office:
    text: The big desk, the small chair, the microphone and the permanent records.
    temptation: Thirty years of confiscated cigarettes are in that drawer, and some of them are yours.
    reward: vice
    scare: |
      The loudspeakers click on all over the school, and ask for you by name. The microphone is here, in
      front of you. The big chair starts to turn.
    check: cool

  locker-room:
    text: Wet concrete, wire baskets and a row of showers with no curtains.
    temptation: One of the showers has come on. It will take you two seconds to turn it off.
    reward: beRightBack
    scare: |
      All the showers are running, scalding hot. In the steam you make out <glimpse>, and the floor is like
      soap.
    check: sports

  cafeteria:
    text: Long tables, and a steel counter with a shutter.
    temptation: There is a whole tray of the chocolate pudding, and no one to say only one each.
    reward: vice
    scare: |
      The shutter rattles up. A tray is pushed out, with <trace> on it, and then you are pulled across the
      counter by your collar.
    check: attack

  music-room:
    text: Soundproof, with a piano and a ticking metronome.
    temptation: The piano has played three notes of the school song. You could play the fourth.
    reward: supernatural
    scare: |
      The metronome stops. You can see your friends through the glass of the door, and you scream, and they
      go on chatting. Behind you is <sound>.
    check: cool

  art-room:
    text: Easels, a kiln, and thirty clay heads under wet cloths.
    temptation: There is red paint here, and a rubber apron. You could be found horribly murdered.
    reward: prank
    scare: |
      You count the heads under their cloths, and there is one more than before. It is the one by the door.
    check: read

  restrooms:
    text: Low sinks, doorless stalls and the same things written on the wall.
    temptation: It is where you had your first smoke. The window still opens the same three inches.
    reward: vice
    scare: |
      There is something new on the wall about you, and it is true. While you are reading it, <touch> comes
      over the top of the stall.
    check: escape

  janitors-closet:
    text: Mops, drums, a chair and a peephole.
    temptation: There is a light under the door, and the janitor is elsewhere. You could look in.
    reward: investigate
    scare: |
      The door shuts, and the shelf gives way. Two things that should never be mixed are running together
      round your feet.
    check: mend

  boiler-room:
    text: Out of bounds since before you were born. There were always stories.
    temptation: You were dared to touch the back wall once, and ran. It is not too late.
    reward: alone
    scare: |
      The firebox door swings open, and by its light you see <glimpse>. You are being walked backwards
      towards the heat.
    check: attack

  equipment-shed:
    text: Hurdles, nets, the groundsman's tools and a tackling dummy.
    temptation: The ladder is just inside the door. Tell them that you can manage.
    reward: beRightBack
    scare: |
      The net drops on you from the rafters. The tackling dummy is where it always was, so the other shape
      is something else.
    check: escape

  parking-lot:
    text: Painted bays, a flagpole and the team bus.
    temptation: There is somebody in the back seat of the bus, where the bad kids sat. You could shout.
    reward: whosThere
    scare: |
      You drop your keys, and they skid under the bus. You are lying full length, reaching, when you hear
      <sound> by your feet.
    check: escape

  playing-field:
    in: on
    text: A hundred yards of wet grass, with the woods behind the far posts.
    temptation: One floodlight has come on, and there is something lying on the halfway line.
    reward: investigate
    scare: |
      You are in the very middle when the light goes out. You saw <glimpse> on the goal line, and it had
      already started.
    check: sports
