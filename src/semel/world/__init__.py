"""Storage behind one small interface. A World makes no decisions."""
