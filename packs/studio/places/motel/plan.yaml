name: Motel
shapes: [row, row, ell, horseshoe, courtyard]
ambience: [rain, wind]
walls: ["#4f6a6c", "#7a5a58", "#6b6250"]

land: { floor: grass, colour: ["#44482e", "#34462f"] }
paths: { floor: concrete, colour: "#7c7878" }
porch: { floor: concrete, colour: "#8a7c78" }
trees:
  - { kind: pine }
  - { kind: pine }
  - { kind: pine, colour: "#2f5c48" }
  - { kind: tree, colour: ["#a85f26", "#a8862a", "#a8402a"] }
shrubs:
  - { kind: bush, colour: ["#4c7a42", "#4c7a42", "#8a7a2f"] }
courtyard:
  name: Courtyard
  props:
    - { kind: birdbath, at: middle }
    - { kind: plant, at: corner, count: 4 }
    - { kind: lounger }
    - { kind: leaves, at: middle }

rooms:
  lobby:
    name: Lobby
    role: start
    size: [7, [6, 7]]
    floor: terrazzo
    colour: ["#a8927c", "#8fa098"]
    wide: true
    props:
      - { kind: rug, at: middle, size: [3.4, 2.6], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - {
          kind: counter,
          size: [2.4, 0.55],
          colour: ["#c9772f", "#2f9c9c"],
          with: [{ kind: stool, at: behind }],
        }
      - {
          kind: sofa,
          colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"],
          with: [{ kind: side-table, at: beside, count: 2 }],
        }
      - { kind: vending-machine, count: 2, colour: ["#c22b3a", "#2f6fc9"] }
      - { kind: armchair, count: 2, askew: 10, colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"] }
      - { kind: plant, at: corner, count: 3 }
      - { kind: television }
      - { kind: suitcase, count: 2, askew: 20 }
      - { kind: bookcase, size: [1, 0.36] }
      - { kind: litter, at: anywhere }

  corridor:
    name: Corridor
    role: hall
    width: [1, 1, 2]
    floor: carpet
    colour: ["#5c2f2c", "#3a4a44"]
    props:
      - { kind: rug, at: over, gap: [0.35, 0.28], colour: ["#8a5a26", "#7a2a34"] }
      - { kind: vending-machine }
      - { kind: freezer, size: [0.8, 0.55] }
      - { kind: hamper }
      - { kind: plant, at: corner, count: 2 }
      - { kind: stain, at: anywhere, count: 2 }

  office:
    name: Manager's office
    role: room
    size: [4, 3]
    floor: planks
    colour: ["#7d5836", "#8a6238", "#6f4e32"]
    beside: lobby
    props:
      - { kind: desk, at: head, with: [{ kind: chair, at: behind, colour: "#5c2a22", askew: 15 }] }
      - { kind: rug, at: middle, size: [2, 1.4], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: filing-cabinet, count: [2, 3] }
      - { kind: bookcase }
      - { kind: safe, at: corner, chance: 0.7 }
      - { kind: armchair, askew: 10, colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"] }
      - { kind: plant, at: corner }
      - { kind: litter, at: anywhere }

  single-room:
    name: Single room
    role: room
    size: [4, 3]
    floor: carpet
    colour: ["#6b5a34", "#4c5c54"]
    private: true
    alike: [Room 2, Room 3]
    props:
      - {
          kind: bed,
          at: head,
          size: [1, 1.5],
          colour: ["#8c3b32", "#3f6280", "#5f7048", "#a8802f", "#7a4a6c"],
          with: [{ kind: side-table, at: beside }],
        }
      - { kind: stall, at: corner, size: [0.8, 1], colour: "#b9b2a0" }
      - { kind: sinks, size: [0.6, 0.45] }
      - { kind: television }
      - { kind: dresser, size: [0.8, 0.42] }
      - { kind: suitcase, askew: 20, chance: 0.7 }
      - { kind: armchair, at: corner, colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"] }
      - { kind: stain, at: anywhere, size: [0.6, 0.5] }

  twin-room:
    name: Twin room
    role: room
    size: [4, 4]
    floor: carpet
    colour: ["#44546b", "#6b4a34"]
    props:
      - { kind: bed, at: head, colour: "#a8802f", with: [{ kind: side-table, at: beside }] }
      - { kind: bed, colour: "#a8802f" }
      - { kind: stall, at: corner, size: [0.8, 1], colour: "#b9b2a0" }
      - { kind: sinks, size: [0.6, 0.45] }
      - { kind: television }
      - { kind: dresser, size: [0.8, 0.42] }
      - { kind: suitcase, askew: 20, chance: 0.7 }
      - { kind: armchair, at: corner, colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"] }
      - { kind: stain, at: anywhere, size: [0.6, 0.5] }

  honeymoon-suite:
    name: Honeymoon suite
    role: room
    size: [5, 4]
    floor: carpet
    colour: "#7a3450"
    light: "#ff9ac0"
    props:
      - {
          kind: bed,
          at: head,
          size: [1.5, 1.6],
          colour: "#c22b5a",
          with: [{ kind: side-table, at: beside, count: 2 }],
        }
      - { kind: bathtub, at: corner, colour: "#e08fb4" }
      - { kind: rug, at: middle, size: [1.8, 1.2], colour: "#b8486c" }
      - { kind: dresser }
      - { kind: sofa, colour: "#a83a5c" }
      - { kind: television }
      - { kind: plant, at: corner }
      - { kind: balloons, at: corner }
      - { kind: suitcase, askew: 20 }
      - { kind: litter, at: anywhere, colour: "#e0608f" }

  laundry:
    name: Laundry
    role: room
    size: [4, 3]
    floor: linoleum
    colour: "#8a9488"
    exit: true
    light: "#d9f5ff"
    props:
      - { kind: washer, count: 3 }
      - { kind: linen-shelves }
      - { kind: sinks, size: [0.7, 0.45] }
      - { kind: hamper, at: anywhere, count: 2, askew: 30 }
      - { kind: bucket, at: corner }
      - { kind: drain, at: middle, size: [0.26, 0.26] }
      - { kind: puddle, at: anywhere, size: [1.1, 0.7], colour: "#6f9ea6" }

  end-room:
    name: End room
    role: room
    optional: true
    size: [4, 3]
    floor: carpet
    colour: "#4a4438"
    private: true
    light: "#d9e0a0"
    props:
      - {
          kind: bed,
          at: head,
          size: [1, 1.5],
          colour: "#5c5648",
          askew: 5,
          with: [{ kind: side-table, at: beside }],
        }
      - { kind: stall, at: corner, size: [0.8, 1], colour: "#b9b2a0" }
      - { kind: sinks, size: [0.6, 0.45] }
      - { kind: television }
      - { kind: dresser, size: [0.8, 0.42] }
      - { kind: suitcase, askew: 20, chance: 0.7 }
      - { kind: armchair, at: corner, colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"] }
      - { kind: stain, at: anywhere, size: [0.6, 0.5] }
      - { kind: litter, at: anywhere, count: 2 }
      - { kind: box, count: 2, askew: 25 }
      - { kind: glass, at: anywhere }

  lounge:
    name: Cocktail lounge
    role: room
    optional: true
    size: [[5, 6], 4]
    floor: carpet
    colour: "#3a2444"
    beside: lobby
    light: "#c98aff"
    props:
      - {
          kind: counter,
          at: head,
          size: [2.2, 0.55],
          colour: "#5c2a22",
          with: [{ kind: stool, at: front, count: 3 }],
        }
      - { kind: booth, count: 2, colour: "#6b2a5c" }
      - { kind: jukebox }
      - { kind: round-table, at: middle, colour: "#2a2730" }
      - { kind: plant, at: corner }
      - { kind: glass, at: anywhere, size: [1, 1] }

  linen-closet:
    name: Linen closet
    role: room
    optional: true
    size: [3, 2]
    floor: linoleum
    colour: "#8a8474"
    beside: laundry
    windowless: true
    private: true
    props:
      - { kind: linen-shelves, count: 3 }
      - { kind: hamper }
      - { kind: bucket, at: corner }

  managers-apartment:
    name: Manager's apartment
    role: room
    optional: true
    size: [[4, 5], 4]
    floor: planks
    colour: ["#7d5836", "#8a6238", "#6f4e32"]
    beside: office
    props:
      - {
          kind: bed,
          at: corner,
          colour: ["#8c3b32", "#3f6280", "#5f7048", "#a8802f", "#7a4a6c"],
          with: [{ kind: side-table, at: beside }],
        }
      - { kind: cupboards, size: [1.4, 0.55], with: [{ kind: stove, at: beside }] }
      - { kind: armchair, with: [{ kind: floor-lamp, at: beside }] }
      - { kind: television }
      - { kind: wardrobe }
      - { kind: rug, at: middle, size: [1.8, 1.2], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: litter, at: anywhere }

  boiler-room:
    name: Boiler room
    role: lair
    size: [4, 3]
    floor: concrete
    colour: "#544a48"
    exit: true
    light: "#ff5a1f"
    props:
      - { kind: boiler, at: corner, size: [1.3, 1.3] }
      - { kind: stain, at: middle, size: [2.4, 1.8] }
      - { kind: pipe, count: 2 }
      - { kind: shelves, size: [1.2, 0.4] }
      - { kind: drum, at: corner, count: 2, colour: ["#55505a", "#a83a2a"] }
      - { kind: bucket }
      - { kind: box, askew: 15 }
      - { kind: drain, at: anywhere }
      - { kind: puddle, at: anywhere, size: [1.1, 0.7] }

  pump-house:
    name: Pump house
    role: outbuilding
    size: [3, 3]
    floor: concrete
    colour: "#66665e"
    beside: parking-lot
    light: "#d9f5ff"
    props:
      - { kind: generator, colour: "#3f7fa8" }
      - { kind: pipe, count: 2, colour: "#707880" }
      - { kind: drum, at: corner, count: 3, colour: ["#3f6280", "#d5dcdc"] }
      - { kind: bucket }
      - { kind: puddle, at: middle }
      - { kind: drain, at: anywhere }

  parking-lot:
    name: Parking lot
    role: grounds
    size: [[10, 11], 6]
    floor: asphalt
    colour: "#3a3a44"
    road: true
    props:
      - {
          kind: bays,
          needed: true,
          at: head,
          size: [7.2, 3],
          blocks: true,
          with:
            [
              {
                kind: [car, car, van],
                at: on,
                count: 4,
                chance: 0.7,
                askew: 4,
                colour: ["#a8242f", "#2f7f96", "#c9b98f", "#3f5a3c", "#b5762a", "#d5d2c4"],
              },
            ],
        }
      - { kind: lamp-post, at: corner, light: "#ffc46b", count: 2 }
      - { kind: signboard, at: corner, light: "#ff5fae" }
      - { kind: phone-booth, at: corner }
      - { kind: puddle, at: anywhere, count: 2 }
      - { kind: crack, at: anywhere, count: 4, askew: 40 }
      - { kind: stain, at: anywhere, count: 3 }
      - { kind: tracks, at: middle, size: [7, 1] }
      - { kind: drain, at: anywhere }
      - { kind: litter, at: anywhere }

  pool:
    name: Swimming pool
    role: grounds
    size: [7, 5]
    floor: concrete
    colour: "#8f8a80"
    fence: { kind: fence }
    props:
      - { kind: pool, at: over, gap: [1.2, 1.2], blocks: true, light: "#6fe0ff" }
      - { kind: lounger, count: 3, askew: 5 }
      - { kind: parasol, at: corner, size: [1, 1] }
      - { kind: plant, at: corner, count: 2 }
      - { kind: puddle, at: anywhere, size: [0.9, 0.5] }
      - { kind: leaves, at: anywhere, size: [2, 2] }

  back-lot:
    name: Back lot
    role: grounds
    optional: true
    size: [6, 4]
    floor: gravel
    colour: "#6a6258"
    props:
      - { kind: dumpster, count: [1, 2] }
      - { kind: car, at: corner, askew: 6, colour: ["#6b5a48", "#5c3a34"] }
      - { kind: lamp-post, at: corner, light: "#ffc46b" }
      - { kind: tyres, at: corner, count: 2 }
      - { kind: drum, count: 3, colour: ["#55505a", "#a83a2a"] }
      - { kind: box, count: 2, askew: 25 }
      - { kind: planks, at: anywhere, askew: 40, count: 2 }
      - { kind: puddle, at: anywhere, count: 2 }
      - { kind: litter, at: anywhere, count: 2 }
