"""What an agent states of a code, a drug or a provider, with no model.

`statements` finds each asserted clause and its subject. The other modules read one kind of claim from it.
"""
