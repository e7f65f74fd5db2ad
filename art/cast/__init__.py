"""The recurring characters and props."""
