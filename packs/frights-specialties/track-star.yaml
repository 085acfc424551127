name: Track Star
icon: sprint
colour: "#1f8a7a"
description: >-
  Applies when there is open ground ahead and nothing to do but run.
