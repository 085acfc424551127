name: Lyman Oakes
tagline: The trustee who loves a camera
skills: { sports: 0, cool: 2, read: 1, escape: 1, attack: -1, mend: 0 }
gear: [instant-camera]
lighting: { left: "#cfe8ff", right: "#ff8a6a", glow: "#44508a" }
notes: |
  Sixty-eight. Made a fortune in school portraits, and might give some of it away if he is flattered.

  **Has** the key to the cable car in his waistcoat, so that nobody leaves before his speech. **Says** "Big
  smiles, everyone."
