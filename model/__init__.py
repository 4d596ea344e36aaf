"""A slow model of every algorithm on Python integers: an oracle, not for real keys."""
