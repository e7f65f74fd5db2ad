"""One module per card, named after its id; `draw()` returns the finished picture."""
