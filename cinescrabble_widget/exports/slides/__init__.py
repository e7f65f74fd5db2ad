"""The plan of a slide show, which `exports.pptx` and `exports.odp` each write in their own format."""
