"""Whether every game can still be won: by a rank, or else the trap that shows that it cannot."""
