phosphoserine:
  residue: S
  mass: 79.966331
  psi_mod: MOD:00046
  psi_mod_name: O-phospho-L-serine
  uniprot_name: Phosphoserine
