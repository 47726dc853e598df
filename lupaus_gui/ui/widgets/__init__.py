"""Buttons, labels, notices and the other parts that screens are made of."""
