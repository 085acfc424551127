name: Suburban house

rooms:
  living-room:
    name: Living room
    role: start
  hallway:
    name: Hallway
    role: hall
  kitchen:
    name: Kitchen
    role: room
  dining-room:
    name: Dining room
    role: room
  master-bedroom:
    name: Master bedroom
    role: room
  bathroom:
    name: Bathroom
    role: room
  garage:
    name: Garage
    role: room
  guest-room:
    name: Guest room
    role: room
    optional: true
  den:
    name: Den
    role: room
    optional: true
  laundry:
    name: Laundry room
    role: room
    optional: true
  study:
    name: Study
    role: room
    optional: true
  furnace-room:
    name: Furnace room
    role: lair
  tool-shed:
    name: Tool shed
    role: outbuilding
  driveway:
    name: Driveway
    role: grounds
  backyard:
    name: Backyard
    role: grounds
  pool:
    name: Swimming pool
    role: grounds
    optional: true
