name: Diner

rooms:
  dining-room:
    name: Dining room
    role: start
  back-hall:
    name: Back hall
    role: hall
  kitchen:
    name: Kitchen
    role: room
  dish-room:
    name: Dish room
    role: room
  storeroom:
    name: Storeroom
    role: room
  office:
    name: Office
    role: room
  restrooms:
    name: Restrooms
    role: room
  game-room:
    name: Game room
    role: room
    optional: true
  break-room:
    name: Break room
    role: room
    optional: true
  banquet-room:
    name: Banquet room
    role: room
    optional: true
  freezer:
    name: Walk-in freezer
    role: lair
  garage:
    name: Garage
    role: outbuilding
  trailer:
    name: Trailer
    role: outbuilding
    optional: true
  parking-lot:
    name: Parking lot
    role: grounds
  back-lot:
    name: Back lot
    role: grounds
  gas-pumps:
    name: Gas pumps
    role: grounds
    optional: true
