"""Searches for better settings with Optuna over the arena. scripts/tune starts it."""
