name: First-Aid Kit
icon: first-aid-kit
colour: "#2f8f5b"
description: >-
  Gauze, iodine and a leaflet about bee stings. Be inventive.
