from foldkit.cli import main

main()
