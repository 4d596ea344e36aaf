"""A slow, plain model of every algorithm, on Python integers. It is an oracle, not for real keys."""
