"""Counts an email provider's callbacks, which come twice and out of order.

python -m examples.webhook_counter
"""
