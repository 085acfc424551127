tagline: This will only take forever.
