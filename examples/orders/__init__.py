"""A shop whose orders may arrive twice, and are charged once."""
