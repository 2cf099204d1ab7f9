"""The World in PostgreSQL, shared by any number of machines."""
