name: Diner
shapes: [bar, ell, tee]
ambience: [rain, wind]
walls: ["#6a7078", "#7a4a4c", "#4f6a6c"]

land: { floor: grass, colour: ["#44482e", "#34462f"] }
paths: { floor: concrete, colour: "#7c7878" }
porch: { floor: concrete, colour: "#8a8480" }
trees:
  - { kind: pine }
  - { kind: pine }
  - { kind: pine, colour: "#2f5c48" }
  - { kind: tree, colour: ["#a85f26", "#a8862a", "#a8402a"] }
shrubs:
  - { kind: bush, colour: ["#4c7a42", "#4c7a42", "#8a7a2f"] }

rooms:
  dining-room:
    name: Dining room
    role: start
    size: [[10, 11], [6, 7]]
    floor: checker
    colour: ["#34303c", "#3f6a8c", "#3f8c8c"]
    wide: true
    light: ["#ffd9a0", "#ffc9b0"]
    props:
      - {
          kind: counter,
          needed: true,
          at: head,
          size: [3.6, 0.55],
          colour: ["#2f9c9c", "#c9b27a"],
          with:
            [
              { kind: stool, at: front, count: 5, colour: "#e8b838" },
              { kind: cupboards, at: behind, gap: 0.6, size: [3.6, 0.5], colour: "#9aa3ab" },
            ],
        }
      - { kind: booth, count: 8 }
      - { kind: jukebox, light: "#ff6bd0" }
      - { kind: round-table, at: rows, gap: [0.3, 0.3] }
      - { kind: glass, at: cast }
      - { kind: plant, at: corner, count: 2 }
      - { kind: pinball, at: corner }
      - { kind: litter, at: anywhere }
      - { kind: stain, at: anywhere, size: [0.6, 0.5], colour: "#6b2a12" }

  back-hall:
    name: Back hall
    role: hall
    width: [1, 1, 2]
    floor: linoleum
    colour: "#8a8068"
    props:
      - { kind: box, count: 3, askew: 12 }
      - { kind: bucket }
      - { kind: vending-machine }
      - { kind: lockers, size: [0.9, 0.38] }
      - { kind: stain, at: anywhere, count: 2 }
      - { kind: litter, at: anywhere, size: [0.7, 0.7] }

  kitchen:
    name: Kitchen
    role: room
    size: [[5, 6], 4]
    floor: tile
    colour: ["#96583f", "#8a8c84"]
    beside: dining-room
    exit: true
    light: "#d9f5ff"
    props:
      - { kind: range, needed: true }
      - { kind: sinks, colour: "#9aa3ab" }
      - { kind: freezer }
      - { kind: cupboards, at: middle, size: [1.6, 0.55], colour: "#9aa3ab" }
      - { kind: shelves, colour: "#707880", count: 2 }
      - { kind: fridge }
      - { kind: sacks, at: corner }
      - { kind: box, at: corner, askew: 14 }
      - { kind: drain, at: anywhere, size: [0.26, 0.26] }
      - { kind: stain, at: anywhere, colour: "#5c0a12" }

  dish-room:
    name: Dish room
    role: room
    size: [[3, 4], 3]
    floor: tile
    colour: "#7f9ca0"
    beside: kitchen
    light: "#d9f5ff"
    props:
      - { kind: cupboards, colour: "#9aa3ab" }
      - { kind: sinks, size: [1.1, 0.45], colour: "#9aa3ab" }
      - { kind: shelves, size: [1.2, 0.4], colour: "#707880" }
      - { kind: washer, colour: "#9aa3ab" }
      - { kind: bucket, at: corner }
      - { kind: drain, at: middle }
      - { kind: puddle, at: anywhere, colour: "#6f9ea6" }
      - { kind: glass, at: anywhere, size: [1, 1] }

  storeroom:
    name: Storeroom
    role: room
    size: [4, 3]
    floor: concrete
    colour: "#77746a"
    windowless: true
    props:
      - { kind: shelves, count: 3 }
      - { kind: sacks, at: corner }
      - { kind: box, count: 3, askew: 15 }
      - { kind: drum, at: corner }
      - { kind: litter, at: anywhere, size: [1, 1] }

  office:
    name: Office
    role: room
    size: [4, 3]
    floor: planks
    colour: ["#7d5836", "#8a6238", "#6f4e32"]
    props:
      - { kind: desk, at: head, with: [{ kind: chair, at: behind, colour: "#5c2a22", askew: 15 }] }
      - { kind: rug, at: middle, size: [2, 1.4], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: filing-cabinet, count: [2, 3] }
      - { kind: bookcase }
      - { kind: safe, at: corner, chance: 0.7 }
      - { kind: armchair, askew: 10, colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"] }
      - { kind: plant, at: corner }
      - { kind: litter, at: anywhere }

  restrooms:
    name: Restrooms
    role: room
    size: [4, 3]
    floor: tile
    colour: ["#7fa8a0", "#b08c98"]
    private: true
    light: "#c9ffe0"
    props:
      - { kind: stall, count: [2, 3] }
      - { kind: sinks, size: [1.1, 0.45] }
      - { kind: drum, at: corner, size: [0.36, 0.36], colour: "#9aa3ab" }
      - { kind: bucket, chance: 0.5 }
      - { kind: drain, at: middle, size: [0.24, 0.24] }
      - { kind: puddle, at: anywhere, size: [1, 0.6], colour: "#6f9ea6" }

  game-room:
    name: Game room
    role: room
    optional: true
    size: [5, 4]
    floor: confetti
    colour: "#161c30"
    beside: dining-room
    light: "#a06bff"
    props:
      - { kind: pool-table, at: middle }
      - { kind: cabinet, count: 3, colour: ["#e0408f", "#2fb7c9", "#e8b838", "#8d5fe0"] }
      - { kind: pinball, at: corner }
      - { kind: stool, count: 2 }
      - { kind: litter, at: anywhere }

  break-room:
    name: Break room
    role: room
    optional: true
    size: [4, 3]
    floor: linoleum
    colour: "#94906c"
    props:
      - { kind: lockers, size: [1.2, 0.38] }
      - { kind: round-table, at: middle }
      - { kind: fridge, at: corner }
      - { kind: sofa }
      - { kind: television }
      - { kind: litter, at: anywhere, size: [1, 1] }

  banquet-room:
    name: Banquet room
    role: room
    optional: true
    size: [5, 4]
    floor: carpet
    colour: "#6b2f34"
    wide: true
    props:
      - { kind: dining-table, at: middle }
      - { kind: dresser, size: [1.4, 0.42] }
      - { kind: balloons, at: corner, count: 2 }
      - { kind: plant, at: corner, count: 2 }
      - { kind: chair, count: 3, colour: "#6b4428" }
      - { kind: litter, at: anywhere, colour: "#e8b838" }

  freezer:
    name: Walk-in freezer
    role: lair
    size: [[3, 4], 3]
    floor: concrete
    colour: "#6a8490"
    beside: kitchen
    light: "#9fd8ff"
    props:
      - { kind: hooks }
      - { kind: shelves, count: 2, size: [1.3, 0.4], colour: "#707880" }
      - { kind: freezer }
      - { kind: box, count: 2, askew: 15 }
      - { kind: glass, at: middle, size: [2, 2] }
      - { kind: stain, at: anywhere, colour: "#5c0a12" }

  garage:
    name: Garage
    role: outbuilding
    size: [5, [4, 5]]
    floor: concrete
    colour: "#6a675e"
    wide: true
    beside: parking-lot
    props:
      - {
          kind: car,
          needed: true,
          at: parked,
          askew: 3,
          colour: ["#a8242f", "#2f7f96", "#c9b98f", "#3f5a3c", "#b5762a", "#d5d2c4"],
        }
      - { kind: workbench }
      - { kind: tyres, at: corner, count: 2 }
      - { kind: shelves, size: [1.3, 0.4] }
      - { kind: drum, count: 2, colour: ["#a83a2a", "#3f6280"] }
      - { kind: stain, at: anywhere, count: 3 }

  trailer:
    name: Trailer
    role: outbuilding
    optional: true
    size: [5, 3]
    floor: linoleum
    colour: "#94845c"
    props:
      - { kind: bed, at: corner, colour: ["#8c3b32", "#3f6280", "#5f7048", "#a8802f", "#7a4a6c"] }
      - { kind: cupboards, size: [1.4, 0.5] }
      - { kind: sofa, size: [1.2, 0.6], colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"] }
      - { kind: television }
      - { kind: fridge }
      - { kind: rug, at: middle, size: [1.4, 0.8] }
      - { kind: litter, at: anywhere }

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
      - { kind: signboard, at: corner, colour: ["#5fe0ff", "#ff5fae"], light: "#ff5fae" }
      - { kind: phone-booth, at: corner }
      - { kind: puddle, at: anywhere, count: 2 }
      - { kind: crack, at: anywhere, count: 4, askew: 40 }
      - { kind: stain, at: anywhere, count: 3 }
      - { kind: tracks, at: middle, size: [7, 1] }
      - { kind: drain, at: anywhere }
      - { kind: litter, at: anywhere }

  back-lot:
    name: Back lot
    role: grounds
    size: [6, [4, 5]]
    floor: gravel
    colour: "#6a6258"
    beside: kitchen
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

  gas-pumps:
    name: Gas pumps
    role: grounds
    optional: true
    size: [6, 4]
    floor: concrete
    colour: "#74726c"
    beside: parking-lot
    props:
      - { kind: gas-pumps, at: middle, light: "#e9f5ff" }
      - { kind: vending-machine, at: corner }
      - { kind: tyres, at: corner }
      - { kind: drum, at: corner }
      - { kind: stain, at: anywhere, count: 4 }
      - { kind: tracks, at: anywhere, size: [4, 0.6] }
      - { kind: crack, at: anywhere }
