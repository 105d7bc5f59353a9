from highdie.cli import main

main()
