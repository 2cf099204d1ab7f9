"""Creates a tenant's database once, although the cloud's response is lost."""
