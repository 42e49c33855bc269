# The built-in PTMs. A file of the same form, given with --ptm-file, adds your own; only `residue` is required.
hydroxyproline:
  residue: P
  mass: 15.994915
  psi_mod: MOD:01024
  psi_mod_name: monohydroxylated proline
  unimod: 35
  unimod_name: Oxidation
  uniprot_name: Hydroxyproline
  uniprot_synonyms:
    - 3-hydroxyproline
    - 4-hydroxyproline
    - (3R)-3-hydroxyproline
    - (3S)-3-hydroxyproline
    - (4R)-4-hydroxyproline
    - (4S)-4-hydroxyproline
  max_fpr: 0.001

hydroxylysine:
  residue: K
  mass: 15.994915
  psi_mod: MOD:01047
  psi_mod_name: monohydroxylated lysine
  unimod: 35
  unimod_name: Oxidation
  uniprot_name: 5-hydroxylysine
  uniprot_synonyms:
    - Hydroxylysine
    - 3-hydroxylysine
    - 4-hydroxylysine
    - (3S)-3-hydroxylysine
    - (5R)-5-hydroxylysine
    - (5S)-5-hydroxylysine
  max_fpr: 0.00005

sulfotyrosine:
  residue: Y
  mass: 79.956815
  psi_mod: MOD:00181
  psi_mod_name: O4'-sulfo-L-tyrosine
  unimod: 40
  unimod_name: Sulfo
  uniprot_name: Sulfotyrosine
  max_fpr: 0.0029
