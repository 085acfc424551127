# The text is model-written.
names:
  - Harrow Farm
  - the old Tolliver place
  - Cold Spring Farm
  - Stillwater Acres
  - the Lindauer homestead
short: the farm
colour: "#6a4a1a"

bond: |
  <Place> was left to them jointly, by an old woman who did not like any of them, and they have never agreed
  what to do with it.

occasions:
  - blurb: Tonight they are putting tags on the furniture for the auction.
    text: |
      The auction is at ten tomorrow, and you have spent the day tying numbers to the furniture. After that
      you need never see each other again. Somebody has just proposed that as a toast.
  - blurb: Under the will, they must all sleep there one night a year.
    text: |
      The will says that you must all sleep here one night in every year, or lose your shares. It used to be
      a sort of party. Tonight you are each sitting as near to the door as you decently can.

openings:
  - |
    The lane to <place> is two miles long, with corn on both sides higher than the car. The house is as it
    was when she left it to you all: the stopped clock, the smell of apples, the piano with a photograph of
    somebody scowling. You have lit a fire in the parlor, and it has not made much difference.
  - |
    You can see one other light from <place>, and it is a star. You have owned the house between you for
    years, and it still feels as if she has only gone to feed the hens. The wind goes through the corn like
    somebody looking through a drawer. The parlor lamp dips, and thinks about it, and stays on.

errands: |
  Then split them up: the cider is <in store>, the beds need making, and the door of <shed> is banging.

spots:
  papers: dining-room
  store: pantry
  quiet: master-bedroom
  water: bathroom
  shed: barn
  yard: farmyard
  wilds: cornfield

keeper:
  tagline: The hired hand, who was not in the will
  age: old
  clothes: [overalls, flannel]
  about: Has kept the place going for forty years, and still knocks before coming in.
  knows: that the animals have all moved to the far fence
  says: She never had any trouble. But then she never did anything.

help:
  tagline: The neighbour with a shotgun and a theory
  age: adult
  clothes: [flannel]
  about: Farms the next section, saw lights, and is sure that it is people from the city.
  knows: that the creek is over the lane
  says: You folks stay put. I know every inch of this place.

gear:
  shotgun: parlor
  gas-can: barn
  car-keys: kitchen

getaway:
  name: Go through the corn
  text: |
    The creek is over the lane. The tractor <in shed> will get across the fields, with the keys from the
    kitchen and the gas from the can. It carries everybody, at about the speed of a run.
  needs: They have the keys, and fuel

content: The farm adds guns, farm machinery and frightened animals.

rooms:
  parlor:
    text: Horsehair chairs, a piano and a shotgun over the hearth. It was kept for funerals.
    temptation: |
      Her Bible is on the piano, with a key tied in it for asking the dead questions. It takes two fingers.
    reward: supernatural
    scare: |
      Soot patters into the fire. There is <sound> in the chimney, coming down, and the flames lie flat and
      go out.
    check: cool

  hall:
    text: Brown wallpaper and five generations of photographs. Every board has its own note.
    temptation: You know which boards creak. You could get right up behind somebody.
    reward: prank
    scare: |
      You stop walking, and the boards go on creaking: behind you, then beside you. <Touch> brushes your
      cheek.
    check: escape

  kitchen:
    text: An iron range, a row of keys on nails and a screen door with a long spring.
    temptation: The screen door has just creaked open, and has not banged. You could ask who it is.
    reward: whosThere
    scare: |
      You look up from the sink, and there is <glimpse> in the black window. It takes you a moment to see
      that it is a reflection.
    check: attack

  dining-room:
    text: A table for twelve, and a sideboard stuffed with every paper that the farm was ever sent.
    temptation: Her elderberry wine is in the sideboard. She was saving it, and look where that got her.
    reward: vice
    scare: |
      One chair has been pulled out, and there is <trace> on the plate. The table starts to slide, with you
      between it and the wall.
    check: sports

  pantry:
    text: Preserves in dated rows. Some of them are older than you, and have faces if you look.
    temptation: There is one jar of her peaches left. You could be back before anyone asked to share.
    reward: beRightBack
    scare: |
      The jars begin to chatter on their shelves. The door has latched, and through the slats you can see
      <glimpse>, waiting for you to notice.
    check: cool

  master-bedroom:
    text: The bed that she died in, and a wardrobe big enough to stand up in.
    temptation: |
      Her nightgown and cap are on the hook. You could put them on, get into bed, and ring the little bell.
    reward: prank
    scare: |
      The mattress has a hollow on the other side. As you watch, it gets deeper, and you start to roll
      towards it.
    check: escape

  bathroom:
    text: A claw-foot tub, a rubber curtain and pipes that talk.
    temptation: There is just enough hot water for one bath, if you do not mention it to the others.
    reward: alone
    scare: You have soap in your eyes. You feel about for the towel, and it is handed to you by <touch>.
    check: cool

  spare-room:
    text: An iron cot, boxes, and a door that bolts on the outside.
    temptation: Something in one of the boxes has started to play a tune. You could find out which.
    reward: investigate
    scare: |
      The bolt slides across, outside. That would be bad enough, but the noise that you heard, <sound>, is
      in here.
    check: mend

  sewing-room:
    text: Baskets of mending, and a quilt made of the clothes of dead relations.
    temptation: |
      The quilt has a square for each of you, and she never had your clothes. You could unpick yours and
      look.
    reward: supernatural
    scare: The quilt slides off the chair and across the floor, with something under it.
    check: attack

  mudroom:
    text: Boots, oilskins and an empty gun rack.
    temptation: Somebody is scraping their feet on the step, very thoroughly. You could call out.
    reward: whosThere
    scare: There are four coats on the pegs, and five shapes. The one nearest to you is warm.
    check: read

  study:
    text: Seed catalogues, and sixty years of weather in one handwriting.
    temptation: Her husband's cigars are here, and his rye, and a chair that faces away from the door.
    reward: vice
    scare: The swivel chair is turned, gently, with you in it. You have time to see <glimpse>.
    check: escape

  root-cellar:
    text: Earth walls, hooks and a smell of old potatoes. The door is a good deal stouter than it needs to be.
    temptation: The cider is on the farthest shelf. You will not even need a light.
    reward: beRightBack
    scare: The sacks along the wall are potatoes, potatoes, potatoes, and then one that takes hold of you.
    check: attack

  barn:
    text: Hay to the rafters, a tractor, and a hook on a rail that runs the whole length.
    temptation: Chaff is sifting down from the loft, a step at a time. There is a ladder.
    reward: investigate
    scare: |
      The hay hook comes down its rail out of the dark, at the height of your head. Behind it is <glimpse>.
    check: sports

  henhouse:
    text: Low, warm and stinking. The hens are all awake, and all facing one way.
    temptation: Somebody should shut up the hens. It is hardly a job for two.
    reward: alone
    scare: |
      You slide your hand under a hen, and there is no hen. You back into <touch>, and the door is four feet
      high and behind you.
    check: escape

  farmyard:
    text: Mud, a pole light and a well with a lid on it.
    temptation: Something has knocked, from under the lid of the well. You could ask who is down there.
    reward: whosThere
    scare: |
      The well rope is paying out, fast. You notice <trace> on it, and then that you are standing in the
      coil.
    check: sports

  cornfield:
    text: Eight feet high and dry as paper. Ten steps in, every way looks the same.
    temptation: The scarecrow's coat would fit you, and somebody is bound to come by.
    reward: prank
    scare: |
      You stand still, and the corn goes on rustling: to the left, then behind. There is <sound>, one row
      away.
    check: read

  pond:
    in: by
    text: Green water, a plank jetty and mud that keeps whatever it is given.
    temptation: It is a warm night, and nobody can see you. You could have a swim.
    reward: vice
    scare: |
      The last plank tips up, and you are in the mud to your thighs. On the bank, between you and the house,
      is <glimpse>.
    check: sports
