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
    format: [fasta, fasta.gz]
    doc: Protein sequences in FASTA format.
    position: {left: 0, top: 0}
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
    position: {left: 280, top: 0}
    state:
      source: {kind: history, fasta: {$link: Proteins}}
      predictor:
        method: context
        ptm: [hydroxyproline, hydroxylysine, sulfotyrosine]
        max_fpr: default
        assume_secreted: false
        explain: false
      all_sites: false
      extras: null
  export GFF3:
    tool_id: ptmsite_export
    doc: For Jalview.
    position: {left: 560, top: 0}
    state:
      table: {$link: predict/sites}
      fasta: {$link: Proteins}
      format: gff3
      own: {model: null, ptm_file: null}
  export PEFF:
    tool_id: ptmsite_export
    doc: For Comet.
    position: {left: 560, top: 330}
    state:
      table: {$link: predict/sites}
      fasta: {$link: Proteins}
      format: peff
      own: {model: null, ptm_file: null}
  export UniProt XML:
    tool_id: ptmsite_export
    doc: For MetaMorpheus.
    position: {left: 560, top: 660}
    state:
      table: {$link: predict/sites}
      fasta: {$link: Proteins}
      format: uniprot-xml
      own: {model: null, ptm_file: null}
