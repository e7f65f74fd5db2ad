"""The table in a notebook: traits, the checks on messages, and the view that a page paints."""
