- doc: The network learns planted tyrosines among acids, and scores every tyrosine of real proteins.
  job:
    Training proteins: {class: File, path: ../test-data/training.fasta, filetype: fasta}
    Known sites: {class: File, path: ../test-data/training_sites.tsv, filetype: tabular}
    New proteins: {class: File, path: ../test-data/proteins.fasta, filetype: fasta}
  outputs:
    Cross-validation metrics:
      asserts:
        - {that: has_text_matching, expression: '\nsulfotyrosine\tmoments-\S+(\t\d+){4}(\t(0\.[789]\d*|1\.0*)){4}\t'}
    Model:
      asserts:
        - {that: has_size, min: 1000}
    Predictions:
      asserts:
        - {that: has_text_matching, expression: 'CCR5_HUMAN\t(3|10|14|15)\tY\tsulfotyrosine\t[01]\.\d+\t', n: 4}
