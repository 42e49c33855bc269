name: ptmsite_dedupe
description: Drop windows that are too like an earlier one
keywords: [protein, post-translational modification, dedupe]
tools:
  - ptmsite: {description: 'Run ptmsite-dedupe --help for what ext.args can hold', licence: [MIT]}
input:
  - - meta: {type: map, description: 'Its id names the files, and must be safe in a shell'}
    - windows: {type: file, description: Window table}
output:
  windows:
    - - meta: {type: map, description: As in the input}
      - '*.deduped.tsv': {type: file, description: The windows that are kept}
  versions:
    - - process: {type: string, description: Name of the process}
      - tool: {type: string, description: Always ptmsite}
      - version: {type: eval, description: 'Its version, also sent to the topic versions'}
