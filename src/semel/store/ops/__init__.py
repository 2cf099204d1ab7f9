"""The operations: plain functions of a `Transaction` and of data. Each file has one subject."""
