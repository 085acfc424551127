name: Instant Camera
icon: photo-camera
colour: "#6b45cf"
description: >-
  The flash lights a room for a heartbeat. The picture takes a minute to show you who else was in it.
