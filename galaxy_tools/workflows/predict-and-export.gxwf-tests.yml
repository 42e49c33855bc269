- doc: PSGL-1's sulfotyrosine 51 and collagen's hydroxyprolines reach every format.
  job:
    Proteins: {class: File, path: ../test-data/proteins.fasta, filetype: fasta}
  outputs:
    Sites:
      asserts:
        - {that: has_text_matching, expression: 'SELPL_HUMAN\t51\tY\tsulfotyrosine\t'}
        - {that: has_text_matching, expression: 'CO1A1_HUMAN\t\d+\tP\t.*\t[A-Z]{18}G[A-Z]PG[A-Z]{19}\t', min: 100}
    Report:
      asserts:
        - {that: has_text, text: SELPL_HUMAN}
    GFF3:
      asserts:
        - {that: has_text_matching, expression: 'SELPL_HUMAN\t.*\t51\t51\t'}
    PEFF:
      asserts:
        - {that: has_text, text: "(51|MOD:00181|"}
    UniProt XML:
      asserts:
        - {that: has_text, text: Sulfotyrosine}
