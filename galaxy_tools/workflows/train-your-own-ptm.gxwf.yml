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
    doc: A UniProt download, as text or XML, of proteins with the modification.
  Modification name:
    type: string
    doc: As the definition spells it, such as phosphoserine.
  Modification definition:
    type: data
    doc: A YAML file; the help of 'ptmsite dataset' shows an example.
  Background proteins:
    type: data
    optional: true
    doc: FASTA of proteins presumed to be unmodified. With them, the model knows its false positive rate.
  Protein families:
    type: data
    optional: true
    doc: An MMseqs2 cluster table. Without it, homologues may fall into different folds and flatter the metrics.
  New proteins:
    type: data
    doc: FASTA of the proteins to predict.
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
    in:
      uniprot: UniProt entries
      modification|ptm: Modification name
      modification|ptm_file: Modification definition
    state:
      modification: {kind: own}
      evidence: experimental
  windows:
    tool_id: ptmsite_windows
    doc: Labels every candidate residue.
    in:
      fasta: collect sites/proteins
      modification|ptm: Modification name
      modification|ptm_file: Modification definition
      training|sites: collect sites/sites
      training|background: Background proteins
      training|groups: Protein families
    state:
      modification: {kind: own}
  features:
    tool_id: ptmsite_context
    doc: Adds what the whole protein says about each site.
    in:
      table: windows/windows
      fasta: collect sites/proteins
      background: Background proteins
  validate:
    tool_id: ptmsite_validate
    doc: Five folds of whole families.
    in:
      table: features/features
      modification|ptm: Modification name
      modification|ptm_file: Modification definition
    state:
      modification: {kind: own}
      method: context
      validation: {scheme: grouped, folds: 5}
  measure:
    tool_id: ptmsite_metrics
    doc: How well the model does on proteins that it has not seen.
    in: {predictions: validate/predictions}
    state: {format: tsv}
  train:
    tool_id: ptmsite_train
    doc: Trains on all the sites.
    in:
      table: features/features
      modification|ptm: Modification name
      modification|ptm_file: Modification definition
    state:
      modification: {kind: own}
      method: context
  predict:
    tool_id: ptmsite_predict
    doc: Applies the new model.
    in:
      source|fasta: New proteins
      predictor|model: train/model
    state:
      source: {kind: history}
      predictor: {method: own}
