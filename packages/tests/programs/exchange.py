"""Does what test_exchange.py asks of every package, in the current folder."""

from pathlib import Path

import jadeseal
from jadeseal import seal, sm2
from jadeseal.exceptions import InvalidSignature

key = sm2.PrivateKey.load(Path("key.pem").read_bytes())
public, message = key.public_key(), Path("message").read_bytes()

public.verify(Path("given.sig").read_bytes(), message)
try:
    public.verify(Path("given.sig").read_bytes(), message[1:])
except InvalidSignature:
    print("refused")
Path("decrypted").write_bytes(key.decrypt(Path("given.enc").read_bytes()))
with open("given.sealed", "rb") as source, open("unsealed", "wb") as sink:
    seal.unseal(source, sink, key=key)

Path("made.sig").write_bytes(key.sign(message))
Path("made.enc").write_bytes(public.encrypt(message, layout="der"))
with open("message", "rb") as source, open("made.sealed", "wb") as sink:
    seal.seal(source, sink, to=public)
print(jadeseal.backend())
