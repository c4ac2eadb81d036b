"""pegproof: prove, compare and check the rules of Trouble and other peg race games.

The names in `__init__.pyi` are the whole public API. Each is imported on first use, so that playing a
position loads neither the solver nor Hypothesis.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
