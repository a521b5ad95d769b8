"""Reading a scenario's goal: what there is to say, what is wished for, and what is held back."""
