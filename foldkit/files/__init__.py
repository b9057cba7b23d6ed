"""Everything that foldkit reads or writes passes through here."""
