"""Giving a sheet back in its own format, with its corrections."""
