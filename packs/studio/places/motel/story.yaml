# The text is model-written.
names:
  - the Starlite Motor Court
  - the Wagon Wheel Motel
  - the Sleepy Hollow Auto Lodge
  - the Sandman Inn
  - the Vista Motel
short: the motel
colour: "#8a2a5a"

bond: They went shares in <place> years ago, on a tip that a highway was coming. It went somewhere else.

occasions:
  - blurb: Tonight is the owners' annual meeting, and every room is free.
    text: |
      This is the annual meeting of the owners, and it has taken four minutes. There is no dividend. There
      is a bathtub full of ice and beer, and you have each been given a key on a plastic diamond.
  - blurb: A buyer is coming at eight, and they have one night to make it look lived in.
    text: |
      A buyer is coming at eight. You have parked your cars in front of different doors and turned on all
      the lamps, so that it will look as if people stay here. It is oddly convincing.

openings:
  - |
    The sign at <place> says VACANCY, and has never had to say anything else. You each put your savings into
    it, and you come out now and then to look at them. The lobby smells of chlorine and warm dust. On the
    desk is a bell, and behind the desk are the keys, all present, swinging a little.
  - |
    <Place> is the only thing on this road for thirty miles, and you own it, between you. Moths are going
    round the sign. The pool throws a slow green light on the lobby ceiling, so that you all seem to be at
    the bottom of it. Down the corridor the ice machine drops its load, and everybody pretends not to have
    jumped.

errands: |
  Then split them up: somebody must fetch ice, there are no towels except <in store>, and the pump has
  stopped <in shed>.

spots:
  papers: office
  store: laundry
  quiet: single-room
  water: honeymoon-suite
  shed: pump-house
  yard: parking-lot
  wilds: pool

keeper:
  tagline: The night clerk, who never remembers a face
  age: old
  clothes: [cardigan, sweater-vest]
  about: Lives behind the desk, and has been paid to notice nothing for so long that it has become a gift.
  knows: that one key keeps coming back wet
  says: I didn't see anybody. I never do.

help:
  tagline: The highway patrol, checking plates
  age: adult
  clothes: [deputy]
  about: Comes by once a night to write down the numbers of the cars, and would love to be in a real case.
  knows: that there is one more vehicle outside than there are people
  says: Which room? No, you wait here.

gear:
  pipe-wrench: boiler-room
  car-keys: office
  tow-rope: pump-house

getaway:
  name: Check out
  text: |
    Their own cars have been seen to. A guest left a sedan <in yard> in lieu of payment, and its keys are
    <in papers>. It needs a push, and it is thirty miles to the next light.
  needs: They have the keys, and somebody to push

content: The motel adds being watched, intruders in bedrooms and drowning.

rooms:
  lobby:
    text: A desk, a bell, a rack of postcards and a glass door that does not lock.
    temptation: |
      There is a new name in the register, and the ink is wet. You could ring the bell and read it out.
    reward: supernatural
    scare: |
      The keys drop off their hooks, one at a time, until only yours is left. <Touch> comes up from behind
      the desk, and takes it, and your hand with it.
    check: attack

  corridor:
    text: Identical doors, a carpet that hides stains, and the ice machine.
    temptation: You are out of ice. It is only at the end of the corridor.
    reward: beRightBack
    scare: |
      Each door opens an inch as you pass it. At the end, lit by the ice machine, is <glimpse>, and now all
      the doors are behind you.
    check: escape

  office:
    text: Ledgers, lost property, and a picture that hangs over a hole in the wall.
    temptation: |
      There is a noise from the room next door, and the picture lifts off. You could put your eye to the
      hole.
    reward: investigate
    scare: |
      You look through the hole in the wall, and see <glimpse>, very close, looking in. The plaster starts
      to bulge.
    check: cool

  single-room:
    text: A bed, a Bible and a picture of a lake. The other singles are just the same.
    temptation: The bed vibrates, for a quarter, and the door has a chain.
    reward: vice
    scare: |
      You have put the chain on, and checked the window, and sat down on the bed. From under it comes
      <sound>.
    check: escape

  twin-room:
    text: Two beds, and a connecting door that is supposed to be locked.
    temptation: Somebody is tapping on the connecting door. You could ask who it is.
    reward: whosThere
    scare: |
      You have been talking for some time to the shape in the other bed. Then you hear your friend, outside,
      calling you.
    check: cool

  honeymoon-suite:
    text: A round bed, a mirrored ceiling and a tub in the shape of a heart.
    temptation: There is pink champagne, on the house, and the tub holds two.
    reward: vice
    scare: |
      In the mirror on the ceiling you can see yourself, and the water, and <glimpse>. You are pushed under.
    check: sports

  laundry:
    text: Machines, bleach, and shelves of everything that guests have left behind.
    temptation: A sheet, two eyeholes and a dark corridor. It is a classic for a reason.
    reward: prank
    scare: |
      The sheet that you are folding is being folded from the other end. It comes towards you, corner to
      corner, and goes over your head.
    check: attack

  end-room:
    text: It has not been let since something happened in it. The carpet is newer than the others.
    temptation: They say that if you dial this room from this room, somebody answers.
    reward: supernatural
    scare: |
      The television comes on, showing this room from above. There is you, and there is <glimpse>. The door
      has no handle on this side.
    check: mend

  lounge:
    text: Bamboo, red bulbs and a stuffed marlin.
    temptation: The bar is unattended, and technically you own a sixth of it.
    reward: vice
    scare: |
      A drink slides down the bar and stops at your hand, with <trace> in it. The stool next to yours turns
      to face you.
    check: cool

  linen-closet:
    text: Shelves of thin towels, and just room to shut the door.
    temptation: Nobody would ever find you in here. You could stay until it is all over.
    reward: alone
    scare: |
      You hold your breath, and hear <sound> outside. It is a great relief, until the towels behind you let
      theirs out.
    check: escape

  managers-apartment:
    text: A hot plate, an armchair and a wall of snapshots of sleeping guests.
    temptation: The armchair is rocking, with its back to you. You could go round and see.
    reward: investigate
    scare: |
      The newest snapshot is of you, in this room, from behind. It is still developing, and so is <glimpse>
      in the corner of it.
    check: read

  boiler-room:
    text: Hot, low and ticking. All the motel's pipes start here, and carry every word.
    temptation: The hot water has gone off. It only needs a kick, so tell them to keep your place.
    reward: beRightBack
    scare: |
      A pipe lets go, and the room is white with steam. Somewhere in it, between you and the door, is
      <sound>.
    check: mend

  pump-house:
    text: Chlorine drums, yard tools and a filter that gulps.
    temptation: Something is stuck in the filter. One person could clear it.
    reward: alone
    scare: |
      You have your arm in the filter when the pump starts. A drum goes over behind you, and the air turns
      to knives.
    check: mend

  parking-lot:
    text: A space for each door, a pay phone, and the sign.
    temptation: There is somebody sitting in your car. You could call out from here.
    reward: whosThere
    scare: |
      You get in and lock all four doors. The mirror has been moved. When you put it straight, it has
      <glimpse> in it.
    check: escape

  pool:
    in: by
    text: Lit from below, and full of leaves. Past the fence there is only scrub.
    temptation: There is something on the bottom, at the deep end. You could reach it with the pole.
    reward: investigate
    scare: The pool lights go out. <Touch> takes your ankle, and the wet tiles give you nothing to hold.
    check: sports

  back-lot:
    text: Dead mattresses, and the cars of guests who did not check out.
    temptation: From here you could scratch at every bathroom window in the place.
    reward: prank
    scare: |
      The mattresses topple on to you, sodden and heavy. Something climbs on top, and starts to feel along
      for the lump.
    check: sports
