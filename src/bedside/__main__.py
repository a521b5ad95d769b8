from bedside.cli.app import main

main()
