name: Suburban house
shapes: [bar, ell, tee]
ambience: [wind, rain]
walls: ["#6a6258", "#56606c", "#70564c"]

land: { floor: grass, colour: ["#2f5030", "#34522e"] }
paths: { floor: flagstone, colour: "#858078" }
porch: { floor: brick, colour: "#8a5a48" }
trees:
  - { kind: tree, size: [2.6, 2.6], colour: ["#a85f26", "#a8862a", "#a8402a", "#5f7a34"] }
  - { kind: pine }
  - { kind: pine, colour: "#2f5c48" }
shrubs:
  - { kind: bush, colour: ["#4c7a42", "#4c7a42", "#8a7a2f"] }

rooms:
  living-room:
    name: Living room
    role: start
    size: [9, [6, 7]]
    floor: carpet
    colour: ["#7a6a4c", "#5c6a5c", "#7a5c50"]
    wide: true
    props:
      - kind: hearth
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
      - { kind: television, with: [{ kind: speaker, at: beside, count: 2, size: [0.4, 0.4] }] }
      - { kind: piano, chance: 0.5 }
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

  hallway:
    name: Hallway
    role: hall
    width: [1, 1, 2]
    floor: parquet
    colour: ["#7d5836", "#8a6238", "#6f4e32"]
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
    floor: linoleum
    colour: ["#b0a06c", "#8fa890"]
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
    floor: parquet
    colour: ["#7d5836", "#8a6238", "#6f4e32"]
    beside: kitchen
    props:
      - { kind: rug, at: over, gap: [0.55, 0.55], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: dining-table, at: middle, size: [2, 0.85] }
      - { kind: dresser, size: [1.4, 0.42] }
      - { kind: plant, at: corner, count: [1, 2] }
      - { kind: candles, at: corner }
      - { kind: shelves, size: [1.2, 0.4] }

  master-bedroom:
    name: Master bedroom
    role: room
    size: [[4, 5], 4]
    floor: carpet
    colour: ["#6b5a6c", "#5a6878"]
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
    colour: ["#b898a0", "#8fb0b8"]
    private: true
    light: "#e0ffe9"
    props:
      - { kind: bathtub, at: corner, size: [0.7, 1.4] }
      - { kind: toilet }
      - { kind: sinks, size: [0.7, 0.45] }
      - { kind: hamper, at: corner }
      - { kind: rug, at: middle, size: [0.9, 0.6], colour: ["#6f9ea6", "#b8788c"] }
      - { kind: puddle, at: anywhere, size: [0.9, 0.6], colour: "#6f9ea6" }

  garage:
    name: Garage
    role: room
    size: [5, 5]
    floor: concrete
    colour: "#74726a"
    wide: true
    exit: true
    windowless: true
    light: "#d9f5ff"
    props:
      - {
          kind: car,
          needed: true,
          at: parked,
          askew: 2,
          colour: ["#a8242f", "#2f7f96", "#c9b98f", "#3f5a3c", "#b5762a", "#d5d2c4"],
        }
      - { kind: workbench, size: [1.8, 0.6] }
      - { kind: freezer }
      - { kind: shelves, size: [1.3, 0.4] }
      - { kind: box, count: 3, askew: 15 }
      - { kind: tyres, at: corner }
      - { kind: stain, at: anywhere, count: 2 }

  guest-room:
    name: Guest room
    role: room
    optional: true
    size: [4, 3]
    floor: carpet
    colour: "#6b7058"
    props:
      - {
          kind: bed,
          at: head,
          size: [0.9, 1.45],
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

  den:
    name: Den
    role: room
    optional: true
    size: [5, 4]
    floor: carpet
    colour: "#7a4426"
    props:
      - { kind: pool-table, at: middle }
      - { kind: sofa, colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"] }
      - { kind: television }
      - { kind: bookcase }
      - { kind: cabinet, at: corner }
      - { kind: floor-lamp, at: corner }
      - { kind: speaker, at: corner }
      - { kind: litter, at: anywhere }

  laundry:
    name: Laundry room
    role: room
    optional: true
    size: [3, 3]
    floor: linoleum
    colour: "#94a09c"
    light: "#d9f5ff"
    props:
      - { kind: washer, count: 2 }
      - { kind: linen-shelves }
      - { kind: sinks, size: [0.7, 0.45] }
      - { kind: hamper, at: anywhere, count: 2, askew: 30 }
      - { kind: bucket, at: corner }
      - { kind: drain, at: middle, size: [0.26, 0.26] }
      - { kind: puddle, at: anywhere, size: [1.1, 0.7], colour: "#6f9ea6" }

  study:
    name: Study
    role: room
    optional: true
    size: [4, 3]
    floor: planks
    colour: ["#7d5836", "#8a6238", "#6f4e32"]
    props:
      - { kind: desk, at: head, with: [{ kind: chair, at: behind, colour: "#5c2a22", askew: 15 }] }
      - { kind: rug, at: middle, size: [2, 1.4], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: bookcase, count: 2 }
      - { kind: armchair, at: corner, with: [{ kind: floor-lamp, at: beside }] }
      - { kind: filing-cabinet }
      - { kind: litter, at: anywhere }

  furnace-room:
    name: Furnace room
    role: lair
    size: [[3, 4], 3]
    floor: concrete
    colour: "#544a48"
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

  tool-shed:
    name: Tool shed
    role: outbuilding
    size: [3, 3]
    floor: planks
    colour: "#665844"
    beside: backyard
    props:
      - { kind: workbench, size: [1.8, 0.6] }
      - { kind: shelves, size: [1.3, 0.4] }
      - { kind: drum, at: corner, count: 2, colour: ["#a83a2a", "#3f6280"] }
      - { kind: sacks }
      - { kind: box, askew: 15 }
      - { kind: bucket }
      - { kind: stain, at: middle }

  driveway:
    name: Driveway
    role: grounds
    size: [[7, 8], 4]
    floor: concrete
    colour: "#6f6e6c"
    road: true
    beside: garage
    props:
      - {
          kind: car,
          at: middle,
          askew: 4,
          colour: ["#a8242f", "#2f7f96", "#c9b98f", "#3f5a3c", "#b5762a", "#d5d2c4"],
        }
      - { kind: lamp-post, at: corner, light: "#ffc46b" }
      - { kind: drum, at: corner, count: 2, size: [0.45, 0.45], colour: "#7d858c" }
      - { kind: flower-bed }
      - { kind: stain, at: anywhere, count: 2 }
      - { kind: crack, at: anywhere, count: 2, askew: 40 }
      - { kind: leaves, at: anywhere, count: 2 }
      - { kind: puddle, at: anywhere }

  backyard:
    name: Backyard
    role: grounds
    size: [[7, 8], [5, 6]]
    floor: grass
    colour: "#3a5c32"
    beside: kitchen
    fence: { kind: rail-fence, colour: "#d5d2c4" }
    props:
      - { kind: swings }
      - { kind: picnic-table, at: middle, askew: 12 }
      - { kind: clothesline }
      - { kind: grill, at: corner, light: "#ffb070" }
      - { kind: flower-bed, count: 2, colour: ["#d9607c", "#e8c838"] }
      - { kind: bush, at: corner, count: 2 }
      - { kind: leaves, at: anywhere, count: 2 }

  pool:
    name: Swimming pool
    role: grounds
    optional: true
    size: [7, 5]
    floor: flagstone
    colour: "#948e82"
    beside: backyard
    props:
      - { kind: pool, at: over, gap: [1.2, 1.2], blocks: true, light: "#6fe0ff" }
      - { kind: lounger, count: 3, askew: 5 }
      - { kind: parasol, at: corner, size: [1, 1] }
      - { kind: plant, at: corner, count: 2 }
      - { kind: puddle, at: anywhere, size: [0.9, 0.5] }
      - { kind: leaves, at: anywhere, size: [2, 2] }
