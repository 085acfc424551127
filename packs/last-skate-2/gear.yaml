quarters:
  map: map
  room: 3. The fountain
  item:
    name: Wet Quarters
    icon: two-coins
    colour: "#1f8a9c"
    description: Other people's wishes. There are enough for one call, if you talk fast.

record:
  map: map
  room: 10. Record shop
  hidden: true
  item:
    name: The Original Single
    icon: compact-disc
    colour: "#b82a86"
    description: The slow song as it was before they added strings. Somebody has been hiding it behind the polka.

chain:
  map: map
  room: 11. Hardware store
  item:
    name: Forty Feet of Chain
    icon: crossed-chains
    colour: "#cf7416"
    description: Rated for two tons, at ninety cents a foot. That is all it would have cost.

fire-extinguisher:
  map: map
  room: 12. Aerobics studio

first-aid-kit:
  map: map
  room: 13. Department store

valve-wheel:
  map: map
  room: 14. Garden centre
  hidden: true
  item:
    name: Valve Wheel
    icon: valve
    colour: "#c21f33"
    description: Red, cast iron and stamped SPRINKLER MAIN. A clematis has been trained up it.

prize-keys:
  map: map
  room: 16. Manager's office
  hidden: true
  item:
    name: Keys to the Prize Car
    icon: car-key
    colour: "#6b45cf"
    description: They are in an envelope with the winner's name on it. The draw is not until noon.

gas-can:
  map: map
  room: 21. Loading dock

spare-face:
  map: level-two
  room: 28. Dressing room
  item:
    name: A Spare Face
    icon: cracked-mask
    colour: "#cf7416"
    description: Tanned, smiling and a little tacky inside. Keep very still in it, and you are only stock.

fire-hose:
  map: level-two
  room: 31. The roof
  item:
    name: Fire Hose
    icon: valve
    colour: "#1f8a9c"
    description: A hundred feet of canvas, with ten thousand gallons behind it. It takes both hands.
