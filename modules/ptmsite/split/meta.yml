name: ptmsite_split
description: Check a FASTA file and its IDs, and cut it into chunks
keywords: [protein, post-translational modification, split]
tools:
  - ptmsite: {description: 'Run ptmsite-split --help for what ext.args can hold', licence: [MIT]}
input:
  - - meta: {type: map, description: 'Its id names the files, and must be safe in a shell'}
    - fasta: {type: file, description: 'Protein sequences in FASTA, compressed or not'}
output:
  chunks:
    - - meta: {type: map, description: As in the input}
      - 'chunks/*.fasta': {type: list, description: 'FASTA chunks, whose names sort in the input''s order'}
  versions:
    - - process: {type: string, description: Name of the process}
      - tool: {type: string, description: Always ptmsite}
      - version: {type: eval, description: 'Its version, also sent to the topic versions'}
