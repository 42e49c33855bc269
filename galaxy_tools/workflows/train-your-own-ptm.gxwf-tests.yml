- doc: A phosphoserine model learns the planted motif R-R-x-S.
  job:
    UniProt entries: {class: File, path: ../test-data/uniprot.txt, filetype: txt}
    Modification name: phosphoserine
    Modification definition: {class: File, path: ../test-data/phosphoserine.yaml, filetype: yaml}
    Background proteins: {class: File, path: ../test-data/background.fasta, filetype: fasta}
    New proteins: {class: File, path: ../test-data/training.fasta, filetype: fasta}
  outputs:
    Known sites:
      asserts:
        - {that: has_text_matching, expression: '\tS\tphosphoserine', n: 24}
    Validation metrics:
      asserts:
        - {that: has_text_matching, expression: '\nphosphoserine\tcontext-.*\t(0\.9\d*|1\.0*)\t[\d.]+\n'}
    Model:
      asserts:
        - {that: has_size, min: 1000}
    Predicted sites:
      asserts:
        - {that: has_text_matching, expression: '\tphosphoserine\t.*\t[A-Z]{17}RR[A-Z]S[A-Z-]{20}\t', min: 12}
    Report:
      asserts:
        - {that: has_text, text: phosphoserine}
