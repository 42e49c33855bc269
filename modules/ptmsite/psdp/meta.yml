name: ptmsite_psdp
description: Encode windows by position-specific dipeptide propensity
keywords: [protein, post-translational modification, psdp]
tools:
  - ptmsite: {description: 'Run ptmsite-psdp --help for what ext.args can hold', licence: [MIT]}
input:
  - - meta: {type: map, description: 'Its id names the files, and must be safe in a shell'}
    - windows: {type: file, description: Window table}
    - model: {type: file, description: 'Model whose matrix is used; without one the matrix is learned from the labels; [] for none'}
output:
  features:
    - - meta: {type: map, description: As in the input}
      - '*.features.tsv': {type: file, description: The window table with the features added}
  matrix:
    - - meta: {type: map, description: As in the input}
      - '*.matrix.tsv': {type: file, description: The propensity matrix}
  versions:
    - - process: {type: string, description: Name of the process}
      - tool: {type: string, description: Always ptmsite}
      - version: {type: eval, description: 'Its version, also sent to the topic versions'}
