"""What workflow authors write: decorators, hooks, sagas, approvals and entities."""
