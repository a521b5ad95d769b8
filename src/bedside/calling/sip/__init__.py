"""The parts of the `sip` line: addresses, the safeguards on dialling, and the phone itself."""
