name: Camcorder
icon: video-camera
colour: "#6b45cf"
description: >-
  Keep filming. Somebody will want to know what happened here.
