tagline: Everybody off the floor.
