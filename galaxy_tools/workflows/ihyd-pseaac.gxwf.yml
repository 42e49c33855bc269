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
  Modification:
    type: string
    default: hydroxyproline
    restrictions: [hydroxyproline, hydroxylysine]
    doc: The paper covers these two.
    position: {left: 0, top: 330}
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
    position: {left: 280, top: 0}
    state:
      fasta: {$link: Training proteins}
      modification: {kind: built_in, ptm: {$link: Modification}}
      flank: 6
      training: {sites: {$link: Known sites}, background: null, groups: null}
  remove redundancy:
    tool_id: ptmsite_dedupe
    doc: No two windows of a class stay 80% identical.
    position: {left: 560, top: 0}
    state:
      table: {$link: training windows/windows}
      identity: 0.8
      flank: null
  training features:
    tool_id: ptmsite_psdp
    doc: Learns the 441 x 12 matrix.
    position: {left: 840, top: 0}
    state:
      table: {$link: remove redundancy/windows}
      source: {kind: learn}
  jackknife:
    tool_id: ptmsite_validate
    doc: Predicts each window with a matrix learned without it.
    position: {left: 1120, top: 0}
    state:
      table: {$link: training features/features}
      modification: {kind: built_in, ptm: {$link: Modification}}
      method: psdp
      fasta: null
      background: null
      max_fpr: null
      seed: 0
      validation: {scheme: jackknife}
  measure:
    tool_id: ptmsite_metrics
    doc: The paper's Sn, Sp, Acc and MCC.
    position: {left: 1400, top: 0}
    state:
      predictions: {$link: jackknife/predictions}
      format: tsv
  train:
    tool_id: ptmsite_train
    doc: Finds the two class means.
    position: {left: 1120, top: 330}
    state:
      table: {$link: training features/features}
      modification: {kind: built_in, ptm: {$link: Modification}}
      method: psdp
      fasta: null
      background: null
      max_fpr: null
      seed: 0
  new windows:
    tool_id: ptmsite_windows
    doc: The candidates of the new proteins.
    position: {left: 280, top: 330}
    state:
      fasta: {$link: New proteins}
      modification: {kind: built_in, ptm: {$link: Modification}}
      flank: 6
      training: {sites: null, background: null, groups: null}
  new features:
    tool_id: ptmsite_psdp
    doc: Encodes them with the learned matrix.
    position: {left: 1120, top: 660}
    state:
      table: {$link: new windows/windows}
      source: {kind: matrix, matrix: {$link: training features/matrix}}
  classify:
    tool_id: ptmsite_classify
    doc: Assigns each to the nearer class mean.
    position: {left: 1400, top: 330}
    state:
      table: {$link: new features/features}
      predictor: {kind: own, model: {$link: train/model}}
      fasta: null
      background: null
      max_fpr: null
      assume_secreted: false
      calls_only: false
