name: Mother Tallow
lighting: { left: "#ffe9b0", right: "#ff7a2a", glow: "#7a3410" }
description: |
  A stooped old woman made of yellow candle fat, in a black shawl. Her long face has run and set many times,
  so that the eyes are two deep thumb holes and the chin hangs in drips. A crown of seven crooked candles
  burns on her head, and the light glows through her cheeks. Her fingers are tapers, and she holds a long
  iron snuffer.
