"""A Django shop whose orders and runs commit together. See its README."""
