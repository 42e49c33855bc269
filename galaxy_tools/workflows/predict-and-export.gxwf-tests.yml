- doc: CCR5's sulfotyrosine 14 and collagen's hydroxyprolines reach every format.
  job:
    Proteins: {class: File, path: ../test-data/proteins.fasta, filetype: fasta}
  outputs:
    Sites:
      asserts:
        - {that: has_text_matching, expression: 'CCR5_HUMAN\t14\tY\tsulfotyrosine\t'}
        - {that: has_text_matching, expression: 'CO1A1_HUMAN\t\d+\tP\t.*\t[A-Z]{18}G[A-Z]PG[A-Z]{19}\t', min: 100}
    Report:
      asserts:
        - {that: has_text, text: CCR5_HUMAN}
    GFF3:
      asserts:
        - {that: has_text_matching, expression: 'CCR5_HUMAN\t.*\t14\t14\t'}
    PEFF:
      asserts:
        - {that: has_text, text: "(14|MOD:00181|"}
    UniProt XML:
      asserts:
        - {that: has_text, text: Sulfotyrosine}
