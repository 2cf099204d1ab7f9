"""Charges a saved card through Stripe's official client, and refunds it if the order fails."""
