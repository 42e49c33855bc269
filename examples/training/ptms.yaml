# The files of this folder are made up: random sequences with planted motifs. They show the formats, not biology.
phosphoserine:
  residue: S
  mass: 79.966331
  psi_mod: MOD:00046
  psi_mod_name: O-phospho-L-serine
  unimod: 21
  unimod_name: Phospho
  uniprot_name: Phosphoserine
