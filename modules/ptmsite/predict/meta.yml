name: ptmsite_predict
description: Predict modified sites in proteins
keywords: [protein, post-translational modification, predict]
tools:
  - ptmsite: {description: 'Run ptmsite-predict --help for what ext.args can hold', licence: [MIT]}
input:
  - - meta: {type: map, description: 'Its id names the files, and must be safe in a shell'}
    - fasta: {type: file, description: 'Protein sequences in FASTA, compressed or not'}
    - models: {type: list, description: 'Model files, one for each PTM, in place of the shipped ones; [] for none'}
output:
  sites:
    - - meta: {type: map, description: As in the input}
      - '*.sites.tsv': {type: file, description: Prediction table}
  summary:
    - - meta: {type: map, description: As in the input}
      - '*.summary.json': {type: file, description: 'Each PTM''s candidates, calls, threshold and model'}
  versions:
    - - process: {type: string, description: Name of the process}
      - tool: {type: string, description: Always ptmsite}
      - version: {type: eval, description: 'Its version, also sent to the topic versions'}
