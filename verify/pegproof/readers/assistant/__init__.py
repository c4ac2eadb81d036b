"""A language model as reader, through a server or by copy and paste. Its replies are untrusted input."""
