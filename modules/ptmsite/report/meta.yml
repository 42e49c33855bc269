name: ptmsite_report
description: Write predictions as one HTML page, and as a MultiQC summary
keywords: [protein, post-translational modification, report]
tools:
  - ptmsite: {description: 'Run ptmsite-report --help for what ext.args can hold', licence: [MIT]}
input:
  - - meta: {type: map, description: 'Its id names the files, and must be safe in a shell'}
    - predictions: {type: file, description: Prediction table}
    - fasta: {type: file, description: 'Protein sequences in FASTA, compressed or not'}
    - summary: {type: file, description: 'The run''s summary; [] for none'}
output:
  html:
    - - meta: {type: map, description: As in the input}
      - '*.report.html': {type: file, description: Self-contained report}
  multiqc:
    - - meta: {type: map, description: As in the input}
      - '*.ptmsite_mqc.json': {type: file, description: Custom content for MultiQC}
  versions:
    - - process: {type: string, description: Name of the process}
      - tool: {type: string, description: Always ptmsite}
      - version: {type: eval, description: 'Its version, also sent to the topic versions'}
