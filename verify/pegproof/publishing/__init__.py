"""A rule sheet for players: its text, diagrams from played games, and the files that hold them."""
