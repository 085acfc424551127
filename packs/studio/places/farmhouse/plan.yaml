name: Farmhouse

rooms:
  parlor:
    name: Parlor
    role: start
  hall:
    name: Hallway
    role: hall
  kitchen:
    name: Kitchen
    role: room
  dining-room:
    name: Dining room
    role: room
  pantry:
    name: Pantry
    role: room
  master-bedroom:
    name: Master bedroom
    role: room
  bathroom:
    name: Bathroom
    role: room
  spare-room:
    name: Spare room
    role: room
    optional: true
  sewing-room:
    name: Sewing room
    role: room
    optional: true
  mudroom:
    name: Mudroom
    role: room
    optional: true
  study:
    name: Study
    role: room
    optional: true
  root-cellar:
    name: Root cellar
    role: lair
  barn:
    name: Barn
    role: outbuilding
  henhouse:
    name: Henhouse
    role: outbuilding
    optional: true
  farmyard:
    name: Farmyard
    role: grounds
  cornfield:
    name: Cornfield
    role: grounds
  pond:
    name: Stock pond
    role: grounds
    optional: true
