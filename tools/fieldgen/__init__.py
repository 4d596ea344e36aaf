"""Writes the finite fields of `crates/arch` from their primes."""
