name: Nose for News
icon: photo-camera
colour: "#5f9420"
description: >-
  Applies when you go towards the danger to find out what it is.
