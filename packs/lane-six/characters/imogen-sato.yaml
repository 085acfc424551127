name: Imogen Sato
tagline: The state zoologist nobody telephoned back
pools: { fight: 2, flight: 4, wits: 10, scared: 4 }
specialties: [atomic-scientist, nose-for-news, quiet-as-a-mouse]
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#5f9a26" }
notes: |
  Thirty-six, with a doctorate in soil fauna. You came in to use the telephone.

  **Tonight.** In your handbag is one whisker, four feet long. Your department thinks it is a joke.

  **Tie.** Lucille wrote you the unsigned letter about the worms. You know the handwriting from your supper
  check.
