"""Questions: their answer keys, how an answer is marked, and what gives one away."""
