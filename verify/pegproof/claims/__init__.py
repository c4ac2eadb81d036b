"""What sheets say of a game, and whether it is true under a rule set."""
