"""Orders through real faults, judged by what a stand-in provider saw."""
