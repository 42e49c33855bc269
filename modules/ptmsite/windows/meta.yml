name: ptmsite_windows
description: Cut a window around each candidate site, labelled if known sites are given
keywords: [protein, post-translational modification, windows]
tools:
  - ptmsite: {description: 'Run ptmsite-windows --help for what ext.args can hold', licence: [MIT]}
input:
  - - meta: {type: map, description: 'Its id names the files, and must be safe in a shell'}
    - ptm: {type: string, description: Name of the PTM}
    - fasta: {type: file, description: 'Protein sequences in FASTA, compressed or not'}
    - sites: {type: file, description: 'Table of known sites; [] for none'}
    - background: {type: file, description: 'FASTA of proteins presumed unmodified; [] for none'}
    - groups: {type: list, description: 'Tables of protein families; [] for none'}
  - ptm_file: {type: file, description: 'YAML with the user''s own PTMs; [] for none'}
output:
  windows:
    - - meta: {type: map, description: As in the input}
      - '*.windows.tsv': {type: file, description: Window table}
  versions:
    - - process: {type: string, description: Name of the process}
      - tool: {type: string, description: Always ptmsite}
      - version: {type: eval, description: 'Its version, also sent to the topic versions'}
