name: Hospital wing

rooms:
  waiting-room:
    name: Waiting room
    role: start
  corridor:
    name: Corridor
    role: hall
  nurses-station:
    name: Nurses' station
    role: room
  ward:
    name: Ward
    role: room
  private-room:
    name: Private room
    role: room
  operating-room:
    name: Operating room
    role: room
  pharmacy:
    name: Pharmacy
    role: room
  x-ray:
    name: X-ray room
    role: room
    optional: true
  laboratory:
    name: Laboratory
    role: room
    optional: true
  records:
    name: Records room
    role: room
    optional: true
  staff-room:
    name: Staff room
    role: room
    optional: true
  laundry:
    name: Laundry
    role: room
    optional: true
  morgue:
    name: Morgue
    role: lair
  generator-house:
    name: Generator house
    role: outbuilding
  ambulance-bay:
    name: Ambulance bay
    role: grounds
  garden:
    name: Patients' garden
    role: grounds
