"""From transcripts to verdicts, and from verdicts to a run's summary."""
