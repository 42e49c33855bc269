# The suite is one repository, so that `planemo shed_build` gives one archive with one copy of the library and models.
name: ptmsite
owner: ptmsite
type: unrestricted
description: Predict hydroxyproline, hydroxylysine and sulfotyrosine sites from protein sequence
long_description: |
  A suite of tools that predict post-translational modification sites, train and validate models for other
  modifications, and export sites as GFF3, PEFF and UniProt XML. It includes the methods of iHyd-PseAAC and
  iSulfoTyr-PseAAC. The repository bundles ptmsite's scripts, library and models.
categories:
  - Proteomics
  - Sequence Analysis
include:
  - "**"
  - bin/** # "**" does not follow these two links
  - src/**
exclude:
  - src/**/*.pyc
