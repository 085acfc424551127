name: Cheap Brandy
icon: brandy-bottle
colour: "#b82a86"
description: >-
  Disinfectant, courage and kindling, in the order you will wish you had used it.
