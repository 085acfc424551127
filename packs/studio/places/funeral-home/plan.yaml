name: Funeral home

rooms:
  foyer:
    name: Foyer
    role: start
  hall:
    name: Hallway
    role: hall
  chapel:
    name: Chapel
    role: room
  viewing-room:
    name: Viewing room
    role: room
  showroom:
    name: Casket showroom
    role: room
  office:
    name: Office
    role: room
  embalming-room:
    name: Embalming room
    role: room
  flower-room:
    name: Flower room
    role: room
    optional: true
  family-room:
    name: Family room
    role: room
    optional: true
  apartment:
    name: Director's apartment
    role: room
    optional: true
  restroom:
    name: Restroom
    role: room
    optional: true
  cold-room:
    name: Cold room
    role: lair
  crematory:
    name: Crematory
    role: outbuilding
  mausoleum:
    name: Mausoleum
    role: outbuilding
    optional: true
  drive:
    name: Front drive
    role: grounds
  cemetery:
    name: Cemetery
    role: grounds
