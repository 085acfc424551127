name: Smooth Talker
icon: lips
colour: "#5f9420"
description: >-
  Applies when whatever is in front of you might listen to a soothing voice.
