name: Bedside Manner
icon: first-aid-kit
colour: "#5f9420"
description: >-
  Applies when you are looking after someone who is hurt or helpless.
