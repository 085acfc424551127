name: High school
shapes: [bar, ell, tee, horseshoe, courtyard]
ambience: empty-building
walls: ["#6b4038", "#5a5058"]

land: { floor: grass, colour: ["#2c4630", "#34482c"] }
paths: { floor: concrete, colour: "#7c7878" }
porch: { floor: concrete, colour: "#8a8480" }
trees:
  - { kind: tree, size: [2.6, 2.6], colour: ["#a85f26", "#a8862a", "#a8402a", "#5f7a34"] }
  - { kind: pine }
  - { kind: pine, colour: "#2f5c48" }
shrubs:
  - { kind: bush, colour: ["#4c7a42", "#4c7a42", "#8a7a2f"] }
courtyard:
  name: Courtyard
  props:
    - { kind: birdbath, at: middle }
    - { kind: bench, count: 2, size: [1.4, 0.36] }
    - { kind: bush, at: corner, count: 3 }
    - { kind: leaves, at: middle }

rooms:
  gym:
    name: Gymnasium
    role: start
    size: [[9, 10], 7]
    floor: maple
    colour: "#b98f56"
    wide: true
    light: "#ffe9c9"
    props:
      - { kind: court, at: over, gap: [0.6, 1.15], colour: ["#a8322f", "#2f5c9c", "#3f7d45"] }
      - { kind: bleachers, count: 3, size: [2.6, 0.9] }
      - { kind: balls, at: corner }
      - { kind: bench, count: 2 }
      - { kind: speaker, at: corner, count: 2 }
      - { kind: balloons, at: corner, chance: 0.6 }
      - { kind: litter, at: anywhere, count: 2 }

  corridor:
    name: Main corridor
    role: hall
    width: 2
    floor: linoleum
    colour: ["#8a9080", "#9a8c74"]
    light: "#d9f5ff"
    props:
      - { kind: lockers, count: 8, colour: "#3f7fa8" }
      - { kind: sinks, size: [0.55, 0.45] }
      - { kind: vending-machine }
      - { kind: drum, at: corner, size: [0.4, 0.4], colour: "#55505a" }
      - { kind: litter, at: anywhere, count: 4 }
      - { kind: bucket }

  classroom:
    name: Classroom
    role: room
    size: [5, 4]
    floor: linoleum
    colour: ["#a09474", "#8a9c94"]
    alike: [Second classroom]
    light: "#f2ffe0"
    props:
      - { kind: blackboard, at: head }
      - { kind: school-desk, at: rows, gap: [0.35, 0.2], askew: 5 }
      - { kind: desk, size: [1.2, 0.6] }
      - { kind: bookcase, size: [1.2, 0.36] }
      - { kind: plant, at: corner }
      - { kind: litter, at: anywhere }

  science-lab:
    name: Science lab
    role: room
    size: [5, 4]
    floor: tile
    colour: "#7d948c"
    light: "#c9ffe0"
    props:
      - { kind: blackboard, at: head }
      - {
          kind: lab-bench,
          at: rows,
          size: [1.4, 0.5],
          gap: [0.5, 0.3],
          with: [{ kind: stool, at: behind, count: 2, colour: "#59616a" }],
        }
      - { kind: medicine-shelves, count: 2 }
      - { kind: sinks, size: [0.7, 0.45] }
      - { kind: stain, at: anywhere, colour: "#3f8a3c" }
      - { kind: glass, at: anywhere, size: [1, 1] }

  library:
    name: Library
    role: room
    size: [[5, 6], 4]
    floor: carpet
    colour: ["#3a5044", "#5c3834"]
    props:
      - { kind: bookcase, count: 6 }
      - {
          kind: coffee-table,
          at: middle,
          size: [1.4, 0.7],
          with:
            [
              { kind: chair, at: front, count: 2, colour: "#6b4428", askew: 15 },
              { kind: chair, at: behind, count: 2, colour: "#6b4428", askew: 15 },
            ],
        }
      - { kind: armchair, at: corner, with: [{ kind: floor-lamp, at: beside }] }
      - { kind: filing-cabinet, colour: "#7a4c2a" }
      - { kind: litter, at: anywhere }

  office:
    name: Principal's office
    role: room
    size: [4, 3]
    floor: parquet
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

  locker-room:
    name: Locker room
    role: room
    size: [[4, 5], 4]
    floor: tile
    colour: "#6f94a0"
    beside: gym
    windowless: true
    light: "#c9ffe0"
    props:
      - { kind: shower, count: 2 }
      - { kind: lockers, count: 3, size: [1.5, 0.38], colour: "#a8402f" }
      - { kind: bench, at: middle, size: [1.5, 0.36] }
      - { kind: hamper, at: corner }
      - { kind: drain, at: anywhere }
      - { kind: puddle, at: anywhere, colour: "#6f9ea6" }

  cafeteria:
    name: Cafeteria
    role: room
    optional: true
    size: [6, 5]
    floor: checker
    colour: ["#6f8c78", "#a8604c"]
    wide: true
    exit: true
    props:
      - { kind: counter, at: head, size: [2.6, 0.55], colour: "#9aa3ab" }
      - { kind: picnic-table, at: rows, size: [1.6, 1.1], gap: [0.5, 0.4], colour: "#b9ad92" }
      - { kind: vending-machine, count: 2, colour: ["#c22b3a", "#2f6fc9"] }
      - { kind: drum, at: corner, colour: "#55505a" }
      - { kind: litter, at: anywhere }
      - { kind: stain, at: anywhere, colour: "#6b2a12" }

  music-room:
    name: Music room
    role: room
    optional: true
    size: [5, 4]
    floor: carpet
    colour: "#4a3a5c"
    props:
      - { kind: piano, at: head, with: [{ kind: stool, at: front, colour: "#2a2730" }] }
      - { kind: drums, at: corner }
      - { kind: music-stand, at: rows, gap: [0.35, 0.25], askew: 12 }
      - { kind: speaker, at: corner }
      - { kind: shelves }
      - { kind: litter, at: anywhere }

  art-room:
    name: Art room
    role: room
    optional: true
    size: [[4, 5], 4]
    floor: planks
    colour: "#8a7a5c"
    props:
      - { kind: sinks, size: [1.1, 0.45] }
      - { kind: shelves, count: 2 }
      - { kind: workbench, size: [1.6, 0.6] }
      - { kind: easel, at: anywhere, count: 4, askew: 25 }
      - { kind: stool, at: anywhere, count: 2, colour: "#7a4c2a" }
      - { kind: stain, at: anywhere, count: 3, size: [0.6, 0.5], colour: ["#2fb7c9", "#e0408f", "#e8b838"] }

  restrooms:
    name: Restrooms
    role: room
    optional: true
    size: [4, 3]
    floor: tile
    colour: "#7fa8a0"
    private: true
    light: "#c9ffe0"
    props:
      - { kind: stall, count: [2, 3] }
      - { kind: sinks, size: [1.1, 0.45] }
      - { kind: drum, at: corner, size: [0.36, 0.36], colour: "#9aa3ab" }
      - { kind: bucket, chance: 0.5 }
      - { kind: drain, at: middle, size: [0.24, 0.24] }
      - { kind: puddle, at: anywhere, size: [1, 0.6], colour: "#6f9ea6" }

  janitors-closet:
    name: Janitor's closet
    role: room
    optional: true
    size: [3, 2]
    floor: concrete
    colour: "#6a675e"
    private: true
    windowless: true
    props:
      - { kind: shelves, count: 2, size: [1.2, 0.4] }
      - { kind: sinks, size: [0.6, 0.45] }
      - { kind: bucket, count: 2 }
      - { kind: drum, at: corner }
      - { kind: stain, at: middle }

  boiler-room:
    name: Boiler room
    role: lair
    size: [4, 4]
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

  equipment-shed:
    name: Equipment shed
    role: outbuilding
    size: [[3, 4], 3]
    floor: planks
    colour: "#665844"
    beside: playing-field
    props:
      - { kind: balls, count: 2 }
      - { kind: shelves, size: [1.3, 0.4] }
      - { kind: generator, size: [1, 0.7], colour: "#3f7d45" }
      - { kind: sacks, colour: "#d5d2c4" }
      - { kind: box, askew: 15 }
      - { kind: net, at: middle }
      - { kind: tyres, at: corner }

  parking-lot:
    name: Parking lot
    role: grounds
    size: [10, [5, 6]]
    floor: asphalt
    colour: "#3a3a44"
    road: true
    props:
      - { kind: van, needed: true, at: corner, size: [1.4, 4.2], colour: "#d9a521", askew: 2 }
      - {
          kind: bays,
          at: wall,
          size: [5.4, 3],
          blocks: true,
          with:
            [
              {
                kind: [car, car, van],
                at: on,
                count: 3,
                chance: 0.7,
                askew: 4,
                colour: ["#a8242f", "#2f7f96", "#c9b98f", "#3f5a3c", "#b5762a", "#d5d2c4"],
              },
            ],
        }
      - { kind: car, at: corner, askew: 6, colour: ["#a8242f", "#2f7f96", "#3f5a3c"] }
      - { kind: lamp-post, at: corner, light: "#ffc46b", count: 2 }
      - { kind: puddle, at: anywhere, count: 2 }
      - { kind: crack, at: anywhere, count: 4, askew: 40 }
      - { kind: stain, at: anywhere, count: 3 }
      - { kind: tracks, at: middle, size: [7, 1] }
      - { kind: drain, at: anywhere }
      - { kind: litter, at: anywhere }

  playing-field:
    name: Playing field
    role: grounds
    size: [[8, 9], 6]
    floor: grass
    colour: "#35562f"
    props:
      - { kind: pitch, at: over, gap: [0.4, 1.05] }
      - { kind: bleachers, count: [1, 2], size: [2.6, 0.8], colour: "#9aa3ab" }
      - { kind: lamp-post, at: corner, count: 2, light: "#e9f5ff" }
      - { kind: bench }
      - { kind: balls, at: corner, colour: "#8a4a26" }
