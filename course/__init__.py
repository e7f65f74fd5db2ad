"""The one source of the notebooks and the teacher's notes, in both languages. `python -m course` builds them."""
