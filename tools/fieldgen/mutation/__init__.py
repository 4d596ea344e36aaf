"""Breaks each carry of the generated fields in turn, to show that the tests would notice."""
