name: Summer camp

rooms:
  mess-hall:
    name: Mess hall
    role: start
  passage:
    name: Lodge passage
    role: hall
  kitchen:
    name: Kitchen
    role: room
  office:
    name: Director's office
    role: room
  infirmary:
    name: Infirmary
    role: room
  craft-room:
    name: Craft room
    role: room
    optional: true
  staff-lounge:
    name: Staff lounge
    role: room
    optional: true
  cold-store:
    name: Cold store
    role: lair
  pine-cabin:
    name: Pine Cabin
    role: outbuilding
  birch-cabin:
    name: Birch Cabin
    role: outbuilding
  cedar-cabin:
    name: Cedar Cabin
    role: outbuilding
    optional: true
  shower-house:
    name: Shower house
    role: outbuilding
    optional: true
  boathouse:
    name: Boathouse
    role: outbuilding
  campfire:
    name: Campfire circle
    role: grounds
  lake:
    name: Lakeshore
    role: grounds
  archery-range:
    name: Archery range
    role: grounds
    optional: true
