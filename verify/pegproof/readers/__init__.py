"""Readers turn sentences into claims, whatever the rules: by patterns, or by asking a language model."""
