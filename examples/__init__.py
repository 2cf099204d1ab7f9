"""Small applications built on semel."""
