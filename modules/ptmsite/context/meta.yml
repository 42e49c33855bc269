name: ptmsite_context
description: Encode windows by what their whole proteins show
keywords: [protein, post-translational modification, context]
tools:
  - ptmsite: {description: 'Run ptmsite-context --help for what ext.args can hold', licence: [MIT]}
input:
  - - meta: {type: map, description: 'Its id names the files, and must be safe in a shell'}
    - windows: {type: file, description: Window table}
    - fastas: {type: list, description: The FASTA files that the windows were cut from}
    - model: {type: file, description: 'Model whose location model is used; [] for none'}
output:
  features:
    - - meta: {type: map, description: As in the input}
      - '*.features.tsv': {type: file, description: The window table with the features added}
  versions:
    - - process: {type: string, description: Name of the process}
      - tool: {type: string, description: Always ptmsite}
      - version: {type: eval, description: 'Its version, also sent to the topic versions'}
