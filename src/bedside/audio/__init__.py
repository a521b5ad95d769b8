"""Sound: the clock, codecs, noise, speech in and out, and recordings."""
