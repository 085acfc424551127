name: Atomic Scientist
icon: microscope
colour: "#5f9420"
description: >-
  Applies when you have seen enough of the thing to try a theory on it.
