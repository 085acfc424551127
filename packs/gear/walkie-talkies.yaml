name: Walkie-Talkies
icon: walkie-talkie
colour: "#1f8a9c"
description: >-
  Now you can split up safely. They came as a set of three, and you have two.
