name: Summer camp
shapes: [bar, ell, tee]
ambience: [marsh, wind]
walls: ["#5c4630", "#4f4030"]

land: { floor: grass, colour: ["#2c4630", "#30482c"] }
paths: { floor: gravel, colour: "#6b5c44" }
porch: { floor: planks, colour: "#7a6444" }
trees:
  - { kind: pine }
  - { kind: pine, colour: "#2f5c48" }
  - { kind: pine, colour: "#3f7050" }
  - { kind: pine }
  - { kind: tree, size: [2.6, 2.6], colour: ["#5f7a34", "#a8862a"] }
shrubs:
  - { kind: bush, colour: ["#4c7a42", "#4c7a42", "#8a7a2f"] }
  - { kind: bush }
  - { kind: boulder, size: [0.8, 0.7], colour: "#7d7a72" }

rooms:
  mess-hall:
    name: Mess hall
    role: start
    size: [[10, 11], 7]
    floor: planks
    colour: ["#7d5836", "#8a6238", "#6f4e32"]
    wide: true
    props:
      - { kind: hearth, at: head, light: "#ff8a3a" }
      - { kind: picnic-table, at: rows, gap: [0.35, 0.35], askew: 2, colour: "#b08a52" }
      - { kind: picnic-table, count: 2, askew: 2, colour: "#b08a52" }
      - { kind: rug, at: cast, size: [3.8, 3], colour: ["#3f5a34", "#7a2a34"] }
      - { kind: canoe, chance: 0.5 }
      - { kind: piano }
      - { kind: logs, at: corner }
      - { kind: bench, count: 2, colour: "#7a5632" }
      - { kind: drum, at: corner, colour: "#9aa3ab" }
      - { kind: litter, at: anywhere, count: 2 }

  passage:
    name: Lodge passage
    role: hall
    width: 1
    floor: planks
    colour: "#5f452e"
    props:
      - { kind: rug, at: over, gap: [0.35, 0.28], colour: ["#3f5a34", "#6b4a26"] }

  kitchen:
    name: Kitchen
    role: room
    size: [5, 4]
    floor: tile
    colour: ["#96583f", "#8a8468"]
    beside: mess-hall
    exit: true
    light: "#d9f5ff"
    props:
      - { kind: range }
      - { kind: sinks, colour: "#9aa3ab" }
      - { kind: freezer }
      - { kind: cupboards, at: middle, size: [1.6, 0.55], colour: "#9aa3ab" }
      - { kind: shelves, colour: "#707880", count: 2 }
      - { kind: fridge }
      - { kind: sacks, at: corner }
      - { kind: box, at: corner, askew: 14 }
      - { kind: drain, at: anywhere, size: [0.26, 0.26] }
      - { kind: stain, at: anywhere, colour: "#5c0a12" }

  office:
    name: Director's office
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

  infirmary:
    name: Infirmary
    role: room
    size: [4, 3]
    floor: linoleum
    colour: "#8fa89c"
    light: "#d9f5ff"
    props:
      - { kind: hospital-bed, at: corner, with: [{ kind: curtain, at: beside }] }
      - { kind: medicine-shelves }
      - { kind: sinks, size: [0.6, 0.45] }
      - { kind: trolley }
      - { kind: chair, colour: "#9aa3ab" }
      - { kind: stain, at: anywhere, size: [0.5, 0.4], colour: "#5c0a12" }

  craft-room:
    name: Craft room
    role: room
    optional: true
    size: [4, 4]
    floor: planks
    colour: "#8a7450"
    props:
      - { kind: picnic-table, at: middle }
      - { kind: easel, count: 2, askew: 15 }
      - { kind: shelves, count: 2 }
      - { kind: sewing-table }
      - { kind: box, at: corner, askew: 15 }
      - { kind: stain, at: anywhere, count: 2, size: [0.6, 0.5], colour: ["#2fb7c9", "#e0408f", "#e8b838"] }
      - { kind: litter, at: anywhere, colour: "#e8b838" }

  staff-lounge:
    name: Staff lounge
    role: room
    optional: true
    size: [4, 4]
    floor: carpet
    colour: "#6b4a2c"
    props:
      - {
          kind: sofa,
          at: head,
          colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"],
          with: [{ kind: coffee-table, at: front }],
        }
      - { kind: television }
      - { kind: fridge, at: corner }
      - { kind: vending-machine, chance: 0.6 }
      - { kind: lockers, size: [1.2, 0.38] }
      - { kind: armchair, askew: 15, colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"] }
      - { kind: plant, at: corner }
      - { kind: rug, at: middle, size: [1.8, 1.2], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: litter, at: anywhere, size: [1, 1] }

  cold-store:
    name: Cold store
    role: lair
    size: [[3, 4], 3]
    floor: concrete
    colour: "#5c6a70"
    light: "#9fd8ff"
    props:
      - { kind: hooks }
      - { kind: freezer }
      - { kind: shelves, colour: "#707880" }
      - { kind: box, count: 2, askew: 15 }
      - { kind: sacks, at: corner }
      - { kind: drain, at: middle }
      - { kind: stain, at: anywhere, colour: "#5c0a12" }

  pine-cabin:
    name: Pine Cabin
    role: outbuilding
    size: [4, [3, 4]]
    floor: planks
    colour: "#7a5c38"
    props:
      - {
          kind: bed,
          count: 4,
          with: [{ kind: side-table, at: beside }],
          colour: ["#8c3b32", "#3f6280", "#5f7048", "#a8802f", "#7a4a6c"],
        }
      - { kind: rug, at: middle, size: [1.4, 0.9], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: suitcase, count: 2, askew: 15, colour: ["#3f5a3c", "#8a5232"] }
      - { kind: side-table }
      - { kind: litter, at: anywhere, size: [1, 1] }

  birch-cabin:
    name: Birch Cabin
    role: outbuilding
    size: [4, [3, 4]]
    floor: planks
    colour: "#94805a"
    beside: pine-cabin
    props:
      - {
          kind: bed,
          count: 4,
          with: [{ kind: side-table, at: beside }],
          colour: ["#8c3b32", "#3f6280", "#5f7048", "#a8802f", "#7a4a6c"],
        }
      - { kind: rug, at: middle, size: [1.4, 0.9], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: suitcase, count: 2, askew: 15, colour: ["#3f5a3c", "#8a5232"] }
      - { kind: side-table }
      - { kind: litter, at: anywhere, size: [1, 1] }

  cedar-cabin:
    name: Cedar Cabin
    role: outbuilding
    optional: true
    size: [4, 3]
    floor: planks
    colour: "#7d4c32"
    beside: birch-cabin
    props:
      - {
          kind: bed,
          count: 4,
          with: [{ kind: side-table, at: beside }],
          colour: ["#8c3b32", "#3f6280", "#5f7048", "#a8802f", "#7a4a6c"],
        }
      - { kind: rug, at: middle, size: [1.4, 0.9], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: suitcase, count: 2, askew: 15, colour: ["#3f5a3c", "#8a5232"] }
      - { kind: side-table }
      - { kind: litter, at: anywhere, size: [1, 1] }

  shower-house:
    name: Shower house
    role: outbuilding
    optional: true
    size: [4, 3]
    floor: tile
    colour: "#7fa8a0"
    light: "#c9ffe0"
    props:
      - { kind: shower, count: 3 }
      - { kind: sinks, size: [1.1, 0.45] }
      - { kind: bench, size: [1.2, 0.36] }
      - { kind: hamper, at: corner }
      - { kind: drain, at: middle }
      - { kind: puddle, at: anywhere, count: 2, size: [1, 0.6], colour: "#6f9ea6" }

  boathouse:
    name: Boathouse
    role: outbuilding
    size: [[4, 5], 4]
    floor: planks
    colour: "#5f5844"
    wide: true
    beside: lake
    props:
      - { kind: canoe, count: 2, colour: ["#b0402f", "#3f7d45", "#c9a23a"] }
      - { kind: workbench, size: [1.6, 0.6] }
      - { kind: net, at: anywhere }
      - { kind: drum, at: corner }
      - { kind: box, askew: 15 }
      - { kind: puddle, at: middle }

  campfire:
    name: Campfire circle
    role: grounds
    size: [[7, 8], 5]
    floor: mud
    colour: "#54452f"
    props:
      - { kind: campfire, needed: true, at: middle, light: "#ff8a3a" }
      - { kind: van, needed: true, at: corner, askew: 6, colour: ["#4c6a4a", "#7a4a32"] }
      - { kind: logs, at: corner }
      - { kind: box, at: corner, colour: "#b3202c", askew: 20 }
      - { kind: litter, at: anywhere }

  lake:
    name: Lakeshore
    role: grounds
    size: [[9, 10], 5]
    water: lake
    props:
      - { kind: boardwalk, at: shore, size: [3.4, 0.9], light: "#ffc46b" }
      - { kind: canoe, at: water, count: 2, askew: 30, colour: ["#b0402f", "#c9a23a"] }
      - { kind: weed, at: water, count: 3 }
      - { kind: reeds, at: corner, count: 3, size: [1.2, 1.2] }
      - { kind: canoe, askew: 12, colour: "#3f7d45" }
      - { kind: bench, colour: "#7a5632" }

  archery-range:
    name: Archery range
    role: grounds
    optional: true
    size: [7, 4]
    fence: { kind: rail-fence }
    props:
      - { kind: hay, at: head, size: [2.8, 0.5], with: [{ kind: target, at: front, count: 3, askew: 8 }] }
      - { kind: bench, colour: "#7a5632" }
      - { kind: hay, at: corner, count: 2, askew: 15 }
      - { kind: straw, at: anywhere, count: 2 }
      - { kind: footprints, at: middle, colour: "#1c2414" }
