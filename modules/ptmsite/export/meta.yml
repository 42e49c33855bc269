name: ptmsite_export
description: Write called sites as GFF3, PEFF or UniProt-style XML
keywords: [protein, post-translational modification, export]
tools:
  - ptmsite: {description: 'Run ptmsite-export --help for what ext.args can hold', licence: [MIT]}
input:
  - - meta: {type: map, description: 'Its id names the files, and must be safe in a shell'}
    - predictions: {type: file, description: Prediction table}
    - fasta: {type: file, description: 'Protein sequences in FASTA, compressed or not'}
    - models: {type: list, description: 'Model files that define PTMs of the user''s own; [] for none'}
    - format: {type: string, description: 'gff3, peff or uniprot-xml'}
output:
  exported:
    - - meta: {type: map, description: As in the input}
      - '*.{gff3,peff,uniprot.xml}': {type: file, description: The sites in the chosen format}
  versions:
    - - process: {type: string, description: Name of the process}
      - tool: {type: string, description: Always ptmsite}
      - version: {type: eval, description: 'Its version, also sent to the topic versions'}
