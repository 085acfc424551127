name: Rusty Kincaid
tagline: Fastest thing in the county, by his own account
pools: { fight: 5, flight: 9, wits: 3, scared: 3 }
specialties: [hot-rodder, track-star, knows-every-shortcut]
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#b8562a" }
notes: |
  Twenty-three. You deliver for the bait shop in a coupe with an ambulance engine.

  **Tonight.** You are the one who hauled those drums from behind the government station, at two dollars
  each.

  **Tie.** Amos talked the judge out of jailing you, and you would hate him to hear about the drums.
