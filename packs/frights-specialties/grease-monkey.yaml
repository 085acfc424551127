name: Grease Monkey
icon: monkey-wrench
colour: "#5f9420"
description: >-
  Applies when you start, mend or misuse a machine.
