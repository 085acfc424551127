flour:
  map: lodge
  room: 3. Kitchen
  item:
    name: Sack of Flour
    icon: flour
    colour: "#c98a1e"
    description: Fifty pounds, and dry so far. Poured thinly, it would cross every doorway in the house once.

pay-envelopes:
  map: lodge
  room: 7. Commodore's room
  item:
    name: Eleven Pay Envelopes
    icon: envelope
    colour: "#8a5a2a"
    description: A name on each, and a week's wages for November 1962, less one day.

boathouse-key:
  map: lodge
  room: 7. Commodore's room
  item:
    name: Boathouse Key
    icon: skeleton-key
    colour: "#3c7a74"
    description: It is tied to a cork, so that it will come up even if you do not.

clapper:
  map: island
  room: 17. Soaking shed
  hidden: true
  item:
    name: Bell Clapper
    icon: ringing-bell
    colour: "#c98a1e"
    description: Nine pounds of green brass. It hums against your leg whenever you face the club.

mooring-rope:
  map: island
  room: 18. Net loft
  item:
    name: Mooring Rope
    icon: rope-coil
    colour: "#4a7a3c"
    description: Tarred hemp, as sound as the day it was laid. It is as safe as whoever has the other end.
