name: Farmhouse
shapes: [bar, ell, tee, ell]
ambience: [wind, rain]
walls: ["#5c4a3c", "#6b5a4c", "#54463e"]

land: { floor: grass, colour: ["#3c4a2c", "#44482a", "#34462c"] }
paths: { floor: gravel, colour: "#6f6250" }
porch: { floor: planks, colour: "#7a6a50" }
trees:
  - { kind: tree, size: [2.6, 2.6], colour: ["#a85f26", "#a8862a", "#a8402a", "#5f7a34"] }
  - { kind: pine }
  - { kind: pine, colour: "#2f5c48" }
shrubs:
  - { kind: bush, colour: ["#4c7a42", "#4c7a42", "#8a7a2f"] }

rooms:
  parlor:
    name: Parlor
    role: start
    size: [9, [6, 7]]
    floor: planks
    colour: ["#7d5836", "#8a6238", "#6f4e32"]
    wide: true
    props:
      - kind: hearth
        needed: true
        at: head
        light: "#ff8a3a"
        with:
          - { kind: coffee-table, at: front, gap: 0.35 }
          - {
              kind: sofa,
              at: front,
              gap: 1.1,
              size: [1.8, 0.62],
              colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"],
            }
          - {
              kind: armchair,
              at: beside,
              count: 2,
              askew: 14,
              colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"],
            }
      - { kind: rug, at: cast, size: [4, 3.2], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: card-table, at: middle, chance: 0.7 }
      - {
          kind: sofa,
          colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"],
          with: [{ kind: side-table, at: beside, count: 2 }],
        }
      - { kind: piano, with: [{ kind: stool, at: front, colour: "#5c2a22" }] }
      - { kind: gun-rack, chance: 0.6 }
      - { kind: bookcase, count: 2 }
      - {
          kind: armchair,
          at: corner,
          askew: 10,
          colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"],
          with: [{ kind: floor-lamp, at: beside }],
        }
      - { kind: plant, at: corner, count: 2 }
      - { kind: dresser }
      - { kind: stain, at: anywhere, size: [0.6, 0.5] }

  hall:
    name: Hallway
    role: hall
    width: [1, 1, 2]
    floor: planks
    colour: "#5f452e"
    props:
      - { kind: rug, at: over, gap: [0.35, 0.28], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: side-table, count: 2 }
      - { kind: plant, at: corner, count: 2 }
      - { kind: dresser }
      - { kind: bookcase, size: [1.2, 0.36] }
      - { kind: chair, colour: "#6b4428" }

  kitchen:
    name: Kitchen
    role: room
    size: [5, 4]
    floor: brick
    colour: ["#96583f", "#8a6248"]
    exit: true
    props:
      - { kind: cupboards, colour: ["#c9b98f", "#8fb0a0", "#c98a52"], with: [{ kind: stove, at: beside }] }
      - { kind: fridge }
      - { kind: round-table, at: middle }
      - { kind: shelves, size: [1.2, 0.4] }
      - { kind: cupboards, size: [1.5, 0.55], chance: 0.6 }
      - { kind: drum, at: corner, size: [0.36, 0.36], colour: "#9aa3ab" }
      - { kind: stain, at: anywhere, size: [0.6, 0.5] }
      - { kind: sacks, at: corner, chance: 0.4 }

  dining-room:
    name: Dining room
    role: room
    size: [[4, 5], 4]
    floor: planks
    colour: ["#7d5836", "#8a6238", "#6f4e32"]
    beside: kitchen
    props:
      - { kind: rug, at: over, gap: [0.55, 0.55], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: dining-table, at: middle, size: [2, 0.85] }
      - { kind: dresser, size: [1.4, 0.42] }
      - { kind: plant, at: corner, count: [1, 2] }
      - { kind: candles, at: corner }
      - { kind: shelves, size: [1.2, 0.4] }

  pantry:
    name: Pantry
    role: room
    size: [3, [2, 3]]
    floor: flagstone
    colour: "#77705f"
    beside: kitchen
    windowless: true
    private: true
    props:
      - { kind: shelves, count: 3, size: [1.3, 0.4] }
      - { kind: sacks, at: corner }
      - { kind: drum, at: corner, colour: "#7a5632" }
      - { kind: box, askew: 12 }

  master-bedroom:
    name: Master bedroom
    role: room
    size: [[4, 5], 4]
    floor: planks
    colour: ["#7d5836", "#8a6238", "#6f4e32"]
    props:
      - {
          kind: bed,
          at: head,
          size: [1.3, 1.55],
          colour: ["#8c3b32", "#3f6280", "#5f7048", "#a8802f", "#7a4a6c"],
          with: [{ kind: side-table, at: beside, count: 2 }],
        }
      - { kind: rug, at: middle, size: [1.9, 1.3], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: dresser }
      - { kind: wardrobe }
      - { kind: armchair, at: corner, colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"] }
      - { kind: plant, at: corner, chance: 0.5 }
      - { kind: suitcase, askew: 12, chance: 0.5 }
      - { kind: hamper, at: corner, chance: 0.4 }

  bathroom:
    name: Bathroom
    role: room
    size: [3, 3]
    floor: tile
    colour: ["#9ab0a4", "#b0a890"]
    private: true
    light: "#e0ffe9"
    props:
      - { kind: bathtub, at: corner, size: [0.7, 1.4] }
      - { kind: toilet }
      - { kind: sinks, size: [0.7, 0.45] }
      - { kind: hamper, at: corner }
      - { kind: rug, at: middle, size: [0.9, 0.6], colour: ["#6f9ea6", "#b8788c"] }
      - { kind: puddle, at: anywhere, size: [0.9, 0.6], colour: "#6f9ea6" }

  spare-room:
    name: Spare room
    role: room
    optional: true
    size: [4, 3]
    floor: planks
    colour: "#7a6a52"
    props:
      - {
          kind: bed,
          at: head,
          size: [0.8, 1.45],
          colour: ["#8c3b32", "#3f6280", "#5f7048", "#a8802f", "#7a4a6c"],
          with: [{ kind: side-table, at: beside, count: 1 }],
        }
      - { kind: rug, at: middle, size: [1.9, 1.3], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: dresser }
      - { kind: wardrobe }
      - { kind: armchair, at: corner, colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"] }
      - { kind: plant, at: corner, chance: 0.5 }
      - { kind: suitcase, askew: 12, chance: 0.5 }
      - { kind: hamper, at: corner, chance: 0.4 }
      - { kind: box, count: 2, askew: 15 }

  sewing-room:
    name: Sewing room
    role: room
    optional: true
    size: [4, 3]
    floor: carpet
    colour: ["#6b4a54", "#4c5a48"]
    props:
      - { kind: sewing-table, with: [{ kind: chair, at: front, colour: "#6b4428", askew: 15 }] }
      - { kind: linen-shelves, colour: "#6b4428" }
      - { kind: armchair, at: corner, with: [{ kind: floor-lamp, at: beside }] }
      - { kind: hamper, count: 2 }
      - { kind: dresser }
      - { kind: rug, at: middle, size: [1.5, 1], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: litter, at: anywhere, colour: "#b8788c" }

  mudroom:
    name: Mudroom
    role: room
    optional: true
    size: [3, 3]
    floor: flagstone
    colour: "#6a665c"
    exit: true
    props:
      - { kind: bench, size: [1.3, 0.36], colour: "#7a5632" }
      - { kind: washer }
      - { kind: gun-rack }
      - { kind: logs }
      - { kind: bucket, at: corner }
      - { kind: footprints, at: middle, size: [2.4, 0.6], colour: "#2a1c12" }
      - { kind: stain, at: anywhere, colour: "#3a2816" }

  study:
    name: Study
    role: room
    optional: true
    size: [4, [3, 4]]
    floor: carpet
    colour: ["#34503c", "#5c3430"]
    props:
      - { kind: desk, at: head, with: [{ kind: chair, at: behind, colour: "#5c2a22", askew: 15 }] }
      - { kind: rug, at: middle, size: [2, 1.4], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: bookcase, count: 2 }
      - { kind: armchair, at: corner, with: [{ kind: floor-lamp, at: beside }] }
      - { kind: filing-cabinet }
      - { kind: litter, at: anywhere }

  root-cellar:
    name: Root cellar
    role: lair
    size: [4, [3, 4]]
    floor: flagstone
    colour: "#4f463c"
    exit: true
    light: "#ff9a4a"
    props:
      - { kind: shelves, count: 2 }
      - { kind: hooks }
      - { kind: sacks, count: 2 }
      - { kind: drum, at: corner, count: 2, colour: "#7a5632" }
      - { kind: box, askew: 20 }
      - { kind: stain, at: middle, size: [2, 1.6], colour: "#3a0a0e" }
      - { kind: straw, at: anywhere, size: [1.5, 1.2] }

  barn:
    name: Barn
    role: outbuilding
    size: [[6, 7], 5]
    floor: planks
    colour: "#6b5238"
    wide: true
    exit: true
    props:
      - { kind: straw, at: anywhere, count: 4 }
      - { kind: tractor, needed: true, at: parked, askew: 8, colour: ["#b0322a", "#3f7d45"] }
      - { kind: hay, count: 6, askew: 6 }
      - { kind: workbench }
      - { kind: trough }
      - { kind: sacks, at: corner }
      - { kind: drum, at: corner }
      - { kind: tyres }
      - { kind: stain, at: anywhere }

  henhouse:
    name: Henhouse
    role: outbuilding
    optional: true
    size: [3, [2, 3]]
    floor: planks
    colour: "#7a6848"
    beside: barn
    props:
      - { kind: nests, count: 2 }
      - { kind: sacks, at: corner }
      - { kind: bucket }
      - { kind: straw, at: middle }
      - { kind: litter, at: middle, size: [1.4, 1.2], colour: "#f2ecdc" }

  farmyard:
    name: Farmyard
    role: grounds
    size: [[8, 9], [5, 6]]
    floor: gravel
    colour: "#6f6250"
    road: true
    props:
      - { kind: van, at: corner, askew: 8, colour: ["#7a4a32", "#4c6a70", "#8a8a6a"] }
      - { kind: well }
      - { kind: lamp-post, at: corner, light: "#ffc46b" }
      - { kind: logs }
      - { kind: hay, count: 2, askew: 20 }
      - { kind: trough }
      - { kind: tyres, at: corner }
      - { kind: drum }
      - { kind: tracks, at: middle, size: [7, 1] }
      - { kind: puddle, at: anywhere, count: 2 }
      - { kind: straw, at: anywhere, count: 2 }

  cornfield:
    name: Cornfield
    role: grounds
    size: [[8, 9], [5, 6]]
    floor: furrows
    colour: "#4f3c28"
    fence: { kind: rail-fence }
    props:
      - { kind: scarecrow, at: middle, askew: 25 }
      - { kind: corn, at: rows, size: [0.9, 0.6], gap: [0, 0.1] }

  pond:
    name: Stock pond
    role: grounds
    optional: true
    size: [7, [5, 6]]
    water: pond
    props:
      - { kind: boardwalk, at: shore, size: [2, 0.8] }
      - { kind: weed, at: water, count: 2, size: [1.4, 1] }
      - { kind: reeds, at: corner, count: 4, size: [1.1, 1.1] }
      - { kind: boulder, size: [0.7, 0.6], colour: "#7d7a72", count: 2 }
