"""Characters as Risus players write them."""
