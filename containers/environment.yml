# The commands' dependencies, at the versions of requirements.txt. ptmsite itself comes from the pipeline's folder.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - jinja2=3.1.6
  - numpy=2.4.6
  - polars=1.44.2
  - pyyaml=6.0.3
  - threadpoolctl=3.7.0
  - xopen=2.1.0
