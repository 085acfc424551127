name: Lifeguard
icon: life-buoy
colour: "#1f8a7a"
description: >-
  Applies when you are in the water, or hauling someone out of trouble.
