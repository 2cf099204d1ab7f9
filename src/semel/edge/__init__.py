"""What the command line and HTTP share: reading input, showing text, and sorting errors."""
