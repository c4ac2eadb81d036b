"""From English to claims: words become concepts, concepts clauses, and clauses match wordings."""
