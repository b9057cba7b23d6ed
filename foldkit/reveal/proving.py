from foldkit.reveal.deck_file import TOO_HARD as TOO_HARD, check_deck as check_deck
