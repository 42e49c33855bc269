name: ptmsite_moments
description: Encode windows by composition, position and statistical moments
keywords: [protein, post-translational modification, moments]
tools:
  - ptmsite: {description: 'Run ptmsite-moments --help for what ext.args can hold', licence: [MIT]}
input:
  - - meta: {type: map, description: 'Its id names the files, and must be safe in a shell'}
    - windows: {type: file, description: Window table}
output:
  features:
    - - meta: {type: map, description: As in the input}
      - '*.features.tsv': {type: file, description: The window table with the features added}
  versions:
    - - process: {type: string, description: Name of the process}
      - tool: {type: string, description: Always ptmsite}
      - version: {type: eval, description: 'Its version, also sent to the topic versions'}
