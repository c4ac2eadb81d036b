"""Checking an editor's prose against a rule set."""
