name: ptmsite_metrics
description: Measure labelled predictions
keywords: [protein, post-translational modification, metrics]
tools:
  - ptmsite: {description: 'Run ptmsite-metrics --help for what ext.args can hold', licence: [MIT]}
input:
  - - meta: {type: map, description: 'Its id names the files, and must be safe in a shell'}
    - predictions: {type: list, description: Prediction tables with labels}
    - format: {type: string, description: 'json, or tsv for one row for each PTM and model'}
output:
  metrics:
    - - meta: {type: map, description: As in the input}
      - '*.metrics.{json,tsv}': {type: file, description: 'Sn, Sp, Acc, MCC, AUROC and average precision'}
  versions:
    - - process: {type: string, description: Name of the process}
      - tool: {type: string, description: Always ptmsite}
      - version: {type: eval, description: 'Its version, also sent to the topic versions'}
