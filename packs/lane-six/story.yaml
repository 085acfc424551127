tagline: Ten tons of hunger, and it has your lane booked!
