"""Writing down an edition from its printed sheet: by a model that is held to account, or by clicking."""
