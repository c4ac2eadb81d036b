"""Scenarios, which are worked examples of a rule set, and the reviewed records of `--expect`."""
