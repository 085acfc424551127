name: Ida Merritt
tagline: The gift wrapper who gave a reference
skills: { sports: -1, cool: 1, read: 1, escape: 0, attack: 0, mend: 2 }
gear: [coffee-flask]
lighting: { left: "#9ff0ff", right: "#ffc0a0", glow: "#3f8a7a" }
notes: |
  Seventy-one. Irene Pruitt's sister, and Lowell's aunt. She sent the certificates and lettered the badges,
  because he asked so nicely, and is beginning to wonder.

  **Knows** what he wants, though not that it matters. **Says** "It was never the ball that he minded, dear. It
  was that nobody came."
