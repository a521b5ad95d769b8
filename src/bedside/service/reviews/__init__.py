"""Second looks at finished work: comparing runs, overruling verdicts, calibrating and auditing."""
