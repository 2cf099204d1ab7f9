"""A support agent whose conversations outlive its process, and which refunds an order once."""
