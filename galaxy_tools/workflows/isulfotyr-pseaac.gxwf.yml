class: GalaxyWorkflow
label: "ptmsite: iSulfoTyr-PseAAC, step by step"
doc: >-
  The method of Barukab et al. (2019) on your own sulfotyrosines: windows of 41 residues, statistical moments, a neural
  network and 10-fold cross-validation. It then applies the model to new proteins.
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
outputs:
  Cross-validation metrics:
    outputSource: measure/metrics
  Model:
    outputSource: train/model
  Predictions:
    outputSource: classify/predictions
steps:
  training windows:
    tool_id: ptmsite_windows
    doc: Twenty residues on each side of every tyrosine, labelled.
    in:
      fasta: Training proteins
      training|sites: Known sites
    state:
      modification: {kind: built_in, ptm: sulfotyrosine}
      flank: 20
  training features:
    tool_id: ptmsite_moments
    doc: 194 features for each window.
    in: {table: training windows/windows}
  cross-validate:
    tool_id: ptmsite_validate
    doc: Ten random folds, as in the paper.
    in: {table: training features/features}
    state:
      modification: {kind: built_in, ptm: sulfotyrosine}
      method: moments
      validation: {scheme: kfold, folds: 10}
  measure:
    tool_id: ptmsite_metrics
    doc: The paper's Sn, Sp, Acc and MCC.
    in: {predictions: cross-validate/predictions}
    state: {format: tsv}
  train:
    tool_id: ptmsite_train
    doc: Trains the network on all windows.
    in: {table: training features/features}
    state:
      modification: {kind: built_in, ptm: sulfotyrosine}
      method: moments
  new windows:
    tool_id: ptmsite_windows
    doc: The tyrosines of the new proteins.
    in: {fasta: New proteins}
    state:
      modification: {kind: built_in, ptm: sulfotyrosine}
      flank: 20
  new features:
    tool_id: ptmsite_moments
    doc: Their 194 features.
    in: {table: new windows/windows}
  classify:
    tool_id: ptmsite_classify
    doc: Scores them with the network.
    in:
      table: new features/features
      predictor|model: train/model
    state:
      predictor: {kind: own}
