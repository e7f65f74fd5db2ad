"""What the `.mp4`, `.gif` and `.otio` formats share: one plan of the film, and the means to draw, mix and encode it.

Only `mixer` and `encoder` need the `video` extra.
"""
