from foldkit.words import length_name as length_name, parse_length as parse_length
