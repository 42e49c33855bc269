"""Find post-translational modification sites in protein sequences. The Python API is in `ptmsite.api`."""

__version__ = "0.1.0"
