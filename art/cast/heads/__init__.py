"""Lit heads and busts for the near shots.

Heads are drawn facing right, in head units: temple at (0, 0), crown at y = -100, chin at y = 110.
"""
