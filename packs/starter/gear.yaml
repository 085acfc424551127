incident-report:
  map: map
  room: 8. Office
  hidden: true
  item:
    name: Incident Report
    icon: papers
    colour: "#1f8a9c"
    description: Dated 1979, and still blank. It has a box for what happened, and a bigger one for who saw.

record:
  map: map
  room: 9. DJ booth
  item:
    name: Last-Skate Record
    icon: compact-disc
    colour: "#b82a86"
    description: Two slow songs, warped by heat. Everybody used to stop what they were doing for it.

fire-axe:
  map: map
  room: 10. Workshop

distributor-cap:
  map: map
  room: 11. Boiler room
  item:
    name: Distributor Cap
    icon: spark-plug
    colour: "#cf7416"
    description: From Kip's car. Somebody has wiped it clean and coiled the leads.

gas-can:
  map: map
  room: 12. Generator shed

flashlight:
  map: mini-golf
  room: 15. The course
  hidden: true

cruiser-keys:
  map: mini-golf
  room: 16. Moon base
  hidden: true
  item:
    name: Deputy's Keys
    icon: car-key
    colour: "#1f8a9c"
    description: One for the cruiser and one for the handcuffs. They are still warm.

spare-record:
  map: mini-golf
  room: 19. Lowell's room
  item:
    name: Spare Last-Skate Record
    icon: compact-disc
    colour: "#6b45cf"
    description: Played every night for seven years, and never once held except by the edges.

jumper-cables:
  map: mini-golf
  room: 20. Garage
  item:
    name: Jumper Cables
    icon: car-battery
    colour: "#c21f33"
    description: Red to red and black to black. In the dark they are both black.
