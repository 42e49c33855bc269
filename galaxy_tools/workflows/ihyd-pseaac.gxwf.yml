class: GalaxyWorkflow
label: "ptmsite: iHyd-PseAAC, step by step"
doc: >-
  The method of Xu et al. (2014) on your own sites: windows of 13 residues, the redundancy filter, dipeptide
  propensities, the nearest-mean classifier and the jackknife test. It then applies the model to new proteins.
license: MIT
creator:
  - class: Organization
    name: The ptmsite developers
inputs:
  Training proteins:
    type: data
    doc: FASTA of the proteins with known sites.
  Known sites:
    type: data
    doc: A table with the columns protein and position.
  New proteins:
    type: data
    doc: FASTA of the proteins to predict.
  Modification:
    type: string
    default: hydroxyproline
    restrictions: [hydroxyproline, hydroxylysine]
    doc: The paper covers these two.
outputs:
  Propensity matrix:
    outputSource: training features/matrix
  Jackknife metrics:
    outputSource: measure/metrics
  Model:
    outputSource: train/model
  Predictions:
    outputSource: classify/predictions
steps:
  training windows:
    tool_id: ptmsite_windows
    doc: Six residues on each side of every candidate, labelled.
    in:
      fasta: Training proteins
      training|sites: Known sites
      modification|ptm: Modification
    state:
      modification: {kind: built_in}
      flank: 6
  remove redundancy:
    tool_id: ptmsite_dedupe
    doc: No two windows of a class stay 80% identical.
    in: {table: training windows/windows}
    state: {identity: 0.8}
  training features:
    tool_id: ptmsite_psdp
    doc: Learns the 441 x 12 matrix.
    in: {table: remove redundancy/windows}
    state:
      source: {kind: learn}
  jackknife:
    tool_id: ptmsite_validate
    doc: Predicts each window with a matrix learned without it.
    in:
      table: training features/features
      modification|ptm: Modification
    state:
      modification: {kind: built_in}
      method: psdp
      validation: {scheme: jackknife}
  measure:
    tool_id: ptmsite_metrics
    doc: The paper's Sn, Sp, Acc and MCC.
    in: {predictions: jackknife/predictions}
    state: {format: tsv}
  train:
    tool_id: ptmsite_train
    doc: Finds the two class means.
    in:
      table: training features/features
      modification|ptm: Modification
    state:
      modification: {kind: built_in}
      method: psdp
  new windows:
    tool_id: ptmsite_windows
    doc: The candidates of the new proteins.
    in:
      fasta: New proteins
      modification|ptm: Modification
    state:
      modification: {kind: built_in}
      flank: 6
  new features:
    tool_id: ptmsite_psdp
    doc: Encodes them with the learned matrix.
    in:
      table: new windows/windows
      source|matrix: training features/matrix
    state:
      source: {kind: matrix}
  classify:
    tool_id: ptmsite_classify
    doc: Assigns each to the nearer class mean.
    in:
      table: new features/features
      predictor|model: train/model
    state:
      predictor: {kind: own}
