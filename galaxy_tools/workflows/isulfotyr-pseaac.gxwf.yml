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
    format: [fasta, fasta.gz]
    doc: FASTA of the proteins with known sites.
    position: {left: 0, top: 0}
  Known sites:
    type: data
    format: [tabular, tsv, csv]
    doc: A table with the columns protein and position.
    position: {left: 0, top: 110}
  New proteins:
    type: data
    format: [fasta, fasta.gz]
    doc: FASTA of the proteins to predict.
    position: {left: 0, top: 220}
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
    position: {left: 280, top: 0}
    state:
      fasta: {$link: Training proteins}
      modification: {kind: built_in, ptm: sulfotyrosine}
      flank: 20
      training: {sites: {$link: Known sites}, background: null, groups: null}
  training features:
    tool_id: ptmsite_moments
    doc: 194 features for each window.
    position: {left: 560, top: 0}
    state:
      table: {$link: training windows/windows}
  cross-validate:
    tool_id: ptmsite_validate
    doc: Ten random folds, as in the paper.
    position: {left: 840, top: 0}
    state:
      table: {$link: training features/features}
      modification: {kind: built_in, ptm: sulfotyrosine}
      method: moments
      fasta: null
      background: null
      max_fpr: null
      seed: 0
      validation: {scheme: kfold, folds: 10}
  measure:
    tool_id: ptmsite_metrics
    doc: The paper's Sn, Sp, Acc and MCC.
    position: {left: 1120, top: 0}
    state:
      predictions: {$link: cross-validate/predictions}
      format: tsv
  train:
    tool_id: ptmsite_train
    doc: Trains the network on all windows.
    position: {left: 840, top: 330}
    state:
      table: {$link: training features/features}
      modification: {kind: built_in, ptm: sulfotyrosine}
      method: moments
      fasta: null
      background: null
      max_fpr: null
      seed: 0
  new windows:
    tool_id: ptmsite_windows
    doc: The tyrosines of the new proteins.
    position: {left: 280, top: 330}
    state:
      fasta: {$link: New proteins}
      modification: {kind: built_in, ptm: sulfotyrosine}
      flank: 20
      training: {sites: null, background: null, groups: null}
  new features:
    tool_id: ptmsite_moments
    doc: Their 194 features.
    position: {left: 560, top: 330}
    state:
      table: {$link: new windows/windows}
  classify:
    tool_id: ptmsite_classify
    doc: Scores them with the network.
    position: {left: 1120, top: 330}
    state:
      table: {$link: new features/features}
      predictor: {kind: own, model: {$link: train/model}}
      fasta: null
      background: null
      max_fpr: null
      assume_secreted: false
      calls_only: false
