- doc: Synthetic Gly-X-Y repeats teach the model to find the Y-position prolines of real collagen.
  job:
    Training proteins: {class: File, path: ../test-data/training.fasta, filetype: fasta}
    Known sites: {class: File, path: ../test-data/training_sites.tsv, filetype: tabular}
    New proteins: {class: File, path: ../test-data/proteins.fasta, filetype: fasta}
    Modification: hydroxyproline
  outputs:
    Propensity matrix:
      asserts:
        - {that: has_text_matching, expression: '\nPG(\t[^\t]+){6}\t0\.[5-9]'}
    Jackknife metrics:
      asserts:
        - {that: has_text_matching, expression: '\nhydroxyproline\tpsdp-\S+(\t\d+){4}(\t(0\.[89]\d*|1\.0*)){4}\t'}
    Model:
      asserts:
        - {that: has_size, min: 1000}
    Predictions:
      asserts:
        - {that: has_text_matching, expression: 'CO1A1_HUMAN\t.*\t1\t[A-Z]{4}G[A-Z]PG[A-Z]{5}\t', min: 100}
