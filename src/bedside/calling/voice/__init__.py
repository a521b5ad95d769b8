"""What all voice lines share: a conversation in sound, on top of any transport."""
