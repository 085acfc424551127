name: Quiet as a Mouse
icon: hidden
colour: "#5f9420"
description: >-
  Applies when you keep perfectly still and let it go by.
