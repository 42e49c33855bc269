name: ptmsite_dataset
description: Build a training set from a UniProt download
keywords: [protein, post-translational modification, dataset]
tools:
  - ptmsite: {description: 'Run ptmsite-dataset --help for what ext.args can hold', licence: [MIT]}
input:
  - - meta: {type: map, description: 'Its id names the files, and must be safe in a shell'}
    - uniprot: {type: file, description: 'UniProt entries as flat text or XML, compressed or not'}
  - ptm_file: {type: file, description: 'YAML with the user''s own PTMs; [] for none'}
output:
  fasta:
    - - meta: {type: map, description: As in the input}
      - '*.proteins.fasta': {type: file, description: The proteins that have sites}
  sites:
    - - meta: {type: map, description: As in the input}
      - '*.known_sites.tsv': {type: file, description: Table of known sites}
  versions:
    - - process: {type: string, description: Name of the process}
      - tool: {type: string, description: Always ptmsite}
      - version: {type: eval, description: 'Its version, also sent to the topic versions'}
