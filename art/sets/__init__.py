"""Places that several cards share."""
