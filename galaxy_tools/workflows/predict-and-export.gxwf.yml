class: GalaxyWorkflow
label: "ptmsite: predict and export"
doc: >-
  Predicts hydroxyproline, hydroxylysine and sulfotyrosine sites with the default models, and writes them as a table,
  a report, GFF3 for viewers, and PEFF and UniProt-style XML for search engines.
license: MIT
creator:
  - class: Organization
    name: The ptmsite developers
inputs:
  Proteins:
    type: data
    doc: Protein sequences in FASTA format.
outputs:
  Sites:
    outputSource: predict/sites
  Report:
    outputSource: predict/report
  GFF3:
    outputSource: export GFF3/exported
  PEFF:
    outputSource: export PEFF/exported
  UniProt XML:
    outputSource: export UniProt XML/exported
steps:
  predict:
    tool_id: ptmsite_predict
    doc: Finds the sites.
    in:
      source|fasta: Proteins
    state:
      source: {kind: history}
      predictor: {method: context}
  export GFF3:
    tool_id: ptmsite_export
    doc: For Jalview.
    in: {table: predict/sites, fasta: Proteins}
    state: {format: gff3}
  export PEFF:
    tool_id: ptmsite_export
    doc: For Comet.
    in: {table: predict/sites, fasta: Proteins}
    state: {format: peff}
  export UniProt XML:
    tool_id: ptmsite_export
    doc: For MetaMorpheus.
    in: {table: predict/sites, fasta: Proteins}
    state: {format: uniprot-xml}
