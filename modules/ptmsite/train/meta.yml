name: ptmsite_train
description: Train a model on labelled windows
keywords: [protein, post-translational modification, train]
tools:
  - ptmsite: {description: 'Run ptmsite-train --help for what ext.args can hold', licence: [MIT]}
input:
  - - meta: {type: map, description: 'Its id names the files, and must be safe in a shell'}
    - ptm: {type: string, description: Name of the PTM}
    - method: {type: string, description: 'context, psdp or moments'}
    - table: {type: file, description: 'Window table, or a feature table made from one'}
    - fastas: {type: list, description: 'The FASTA files that the windows were cut from; needed by the method context; [] for none'}
  - ptm_file: {type: file, description: 'YAML with the user''s own PTMs; [] for none'}
output:
  model:
    - - meta: {type: map, description: As in the input}
      - '*.npz': {type: file, description: Model file}
  versions:
    - - process: {type: string, description: Name of the process}
      - tool: {type: string, description: Always ptmsite}
      - version: {type: eval, description: 'Its version, also sent to the topic versions'}
