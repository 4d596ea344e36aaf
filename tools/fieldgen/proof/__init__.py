"""Proves the 4x64 assembly correct for all inputs, from the text that is committed."""
