name: Secondhand Grimoire
icon: evil-book
colour: "#6b45cf"
description: >-
  Fifty cents at a yard sale. The last owner has helpfully pencilled in the pronunciation.
