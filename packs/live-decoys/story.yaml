tagline: If they wave, don't wave back.
