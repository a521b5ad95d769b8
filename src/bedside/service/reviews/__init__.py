"""Second looks at finished work: comparing runs, overruling verdicts and calibrating on rulings."""
