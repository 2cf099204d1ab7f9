"""A module for each command, or for the few that share a subject."""
