name: High school

rooms:
  gym:
    name: Gymnasium
    role: start
  corridor:
    name: Main corridor
    role: hall
  classroom:
    name: Classroom
    role: room
  science-lab:
    name: Science lab
    role: room
  library:
    name: Library
    role: room
  office:
    name: Principal's office
    role: room
  locker-room:
    name: Locker room
    role: room
  cafeteria:
    name: Cafeteria
    role: room
    optional: true
  music-room:
    name: Music room
    role: room
    optional: true
  art-room:
    name: Art room
    role: room
    optional: true
  restrooms:
    name: Restrooms
    role: room
    optional: true
  janitors-closet:
    name: Janitor's closet
    role: room
    optional: true
  boiler-room:
    name: Boiler room
    role: lair
  equipment-shed:
    name: Equipment shed
    role: outbuilding
  parking-lot:
    name: Parking lot
    role: grounds
  playing-field:
    name: Playing field
    role: grounds
