name: Motel

rooms:
  lobby:
    name: Lobby
    role: start
  corridor:
    name: Corridor
    role: hall
  office:
    name: Manager's office
    role: room
  single-room:
    name: Single room
    role: room
  twin-room:
    name: Twin room
    role: room
  honeymoon-suite:
    name: Honeymoon suite
    role: room
  laundry:
    name: Laundry
    role: room
  end-room:
    name: End room
    role: room
    optional: true
  lounge:
    name: Cocktail lounge
    role: room
    optional: true
  linen-closet:
    name: Linen closet
    role: room
    optional: true
  managers-apartment:
    name: Manager's apartment
    role: room
    optional: true
  boiler-room:
    name: Boiler room
    role: lair
  pump-house:
    name: Pump house
    role: outbuilding
  parking-lot:
    name: Parking lot
    role: grounds
  pool:
    name: Swimming pool
    role: grounds
  back-lot:
    name: Back lot
    role: grounds
    optional: true
