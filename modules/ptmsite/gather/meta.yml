name: ptmsite_gather
description: Join the tables of chunks in the order given, and add up their summaries
keywords: [protein, post-translational modification, gather]
tools:
  - ptmsite: {description: 'Run ptmsite-gather --help for what ext.args can hold', licence: [MIT]}
input:
  - - meta: {type: map, description: 'Its id names the files, and must be safe in a shell'}
    - tables: {type: list, description: Prediction tables}
    - summaries: {type: list, description: 'Their summaries; [] for none'}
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
