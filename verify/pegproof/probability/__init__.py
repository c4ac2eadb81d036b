"""The chance of an event, under best play and under random play: exact where positions are few enough."""
