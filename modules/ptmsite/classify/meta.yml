name: ptmsite_classify
description: Score windows with a model
keywords: [protein, post-translational modification, classify]
tools:
  - ptmsite: {description: 'Run ptmsite-classify --help for what ext.args can hold', licence: [MIT]}
input:
  - - meta: {type: map, description: 'Its id names the files, and must be safe in a shell'}
    - table: {type: file, description: 'Window table, or a feature table made from one'}
    - fastas: {type: list, description: 'The FASTA files that the windows were cut from; needed by the method context; [] for none'}
    - model: {type: file, description: 'Model file; without one, name a shipped model with --ptm in ext.args; [] for none'}
output:
  predictions:
    - - meta: {type: map, description: As in the input}
      - '*.predictions.tsv': {type: file, description: Prediction table}
  summary:
    - - meta: {type: map, description: As in the input}
      - '*.summary.json': {type: file, description: 'Each PTM''s candidates, calls, threshold and model'}
  versions:
    - - process: {type: string, description: Name of the process}
      - tool: {type: string, description: Always ptmsite}
      - version: {type: eval, description: 'Its version, also sent to the topic versions'}
