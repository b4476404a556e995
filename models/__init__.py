"""The model library: `python models/generate.py`. See README.md."""
