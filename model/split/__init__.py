"""An SM2 key split between a client and a server, as docs/split-keys-protocol.md specifies it."""
