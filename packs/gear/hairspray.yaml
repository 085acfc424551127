name: Hairspray
icon: aerosol
colour: "#b82a86"
description: >-
  Holds through wind, rain and a quarter mile of woods. The warning about open flames reads like a suggestion.
