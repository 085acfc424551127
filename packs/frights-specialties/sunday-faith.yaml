name: Sunday Faith
icon: candle-light
colour: "#8a3fa8"
description: >-
  Applies when you stand your ground with nothing but a prayer.
