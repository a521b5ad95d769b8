"""A report in words, for the faces that share them: the command line, the library and pytest."""
