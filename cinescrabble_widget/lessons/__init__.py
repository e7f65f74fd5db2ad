"""What the lesson notebooks call."""
