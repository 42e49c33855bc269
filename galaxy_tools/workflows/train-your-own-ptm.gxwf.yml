class: GalaxyWorkflow
label: "ptmsite: train your own PTM"
doc: >-
  Trains the default method on any modification that UniProt annotates, tests it on proteins that it has not seen, and
  applies it to new proteins.
license: MIT
creator:
  - class: Organization
    name: The ptmsite developers
inputs:
  UniProt entries:
    type: data
    format: [txt, xml]
    doc: A UniProt download, as text or XML, of proteins with the modification.
    position: {left: 0, top: 0}
  Modification name:
    type: string
    doc: As the definition spells it, such as phosphoserine.
    position: {left: 0, top: 110}
  Modification definition:
    type: data
    format: [yaml, txt]
    doc: A YAML file; the help of 'ptmsite dataset' shows an example.
    position: {left: 0, top: 220}
  Background proteins:
    type: data
    format: [fasta, fasta.gz]
    optional: true
    doc: FASTA of proteins presumed to be unmodified. With them, the model knows its false positive rate.
    position: {left: 0, top: 330}
  Protein families:
    type: data
    format: [tabular, tsv, csv]
    optional: true
    doc: An MMseqs2 cluster table. Without it, homologues may fall into different folds and flatter the metrics.
    position: {left: 0, top: 440}
  New proteins:
    type: data
    format: [fasta, fasta.gz]
    doc: FASTA of the proteins to predict.
    position: {left: 0, top: 550}
outputs:
  Known sites:
    outputSource: collect sites/sites
  Validation metrics:
    outputSource: measure/metrics
  Model:
    outputSource: train/model
  Predicted sites:
    outputSource: predict/sites
  Report:
    outputSource: predict/report
steps:
  collect sites:
    tool_id: ptmsite_dataset
    doc: Keeps the sites with experimental evidence.
    position: {left: 280, top: 0}
    state:
      uniprot: {$link: UniProt entries}
      modification: {kind: own, ptm: {$link: Modification name}, ptm_file: {$link: Modification definition}}
      evidence: experimental
  windows:
    tool_id: ptmsite_windows
    doc: Labels every candidate residue.
    position: {left: 560, top: 0}
    state:
      fasta: {$link: collect sites/proteins}
      modification: {kind: own, ptm: {$link: Modification name}, ptm_file: {$link: Modification definition}}
      flank: 20
      training:
        sites: {$link: collect sites/sites}
        background: {$link: Background proteins}
        groups: {$link: Protein families}
  features:
    tool_id: ptmsite_context
    doc: Adds what the whole protein says about each site.
    position: {left: 840, top: 0}
    state:
      table: {$link: windows/windows}
      fasta: {$link: collect sites/proteins}
      background: {$link: Background proteins}
      model: null
      assume_secreted: false
  validate:
    tool_id: ptmsite_validate
    doc: Five folds of whole families.
    position: {left: 1120, top: 0}
    state:
      table: {$link: features/features}
      modification: {kind: own, ptm: {$link: Modification name}, ptm_file: {$link: Modification definition}}
      method: context
      fasta: null
      background: null
      max_fpr: null
      seed: 0
      validation: {scheme: grouped, folds: 5}
  measure:
    tool_id: ptmsite_metrics
    doc: How well the model does on proteins that it has not seen.
    position: {left: 1400, top: 0}
    state:
      predictions: {$link: validate/predictions}
      format: tsv
  train:
    tool_id: ptmsite_train
    doc: Trains on all the sites.
    position: {left: 1120, top: 330}
    state:
      table: {$link: features/features}
      modification: {kind: own, ptm: {$link: Modification name}, ptm_file: {$link: Modification definition}}
      method: context
      fasta: null
      background: null
      max_fpr: null
      seed: 0
  predict:
    tool_id: ptmsite_predict
    doc: Applies the new model.
    position: {left: 1400, top: 330}
    state:
      source: {kind: history, fasta: {$link: New proteins}}
      predictor:
        method: own
        model: {$link: train/model}
        max_fpr: default
        assume_secreted: false
        explain: false
      all_sites: false
      extras: null
