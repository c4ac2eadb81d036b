"""Searches that use the engine alone. Any game that they find is legal; finding none proves nothing."""
