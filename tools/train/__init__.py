"""Trains the networks of the gun and of the danger on recorded battles."""
