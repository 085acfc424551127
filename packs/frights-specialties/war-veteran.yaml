name: War Veteran
icon: dark-squad
colour: "#b5481f"
description: >-
  Applies when you hold a position, or get frightened people to follow an order.
