"""What each package does for each row, on inputs like those of `jadeseal speed`."""

# These packages are installed only for the benchmark.
# mypy: disable-error-code="import-not-found, import-untyped"

from collections.abc import Callable
from dataclasses import dataclass, field
from fnmatch import fnmatch
from functools import partial

from cryptography.hazmat.primitives import ciphers, hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec as pyca
from gmssl import sm2 as gmssl_sm2
from gmssl import sm3 as gmssl_sm3
from jadeseal import backend, batch, ec, sm2, sm3, sm4
from tongsuopy.crypto import ciphers as tongsuo_ciphers
from tongsuopy.crypto import hashes as tongsuo_hashes
from tongsuopy.crypto import serialization as tongsuo_files
from tongsuopy.crypto.asymciphers import ec as tongsuo

BACKEND = backend()
POOL = 256
BULK = 16384
SINGLE_TARGET = 0.85
BATCH_TARGET = 0.80

# Calls to make in turn, with too many inputs for a branch predictor to learn.
Calls = list[Callable[[], object]]


@dataclass(frozen=True)
class Row:
    """`name` is also Rust's, where there is a target. One call does `size` items or megabytes."""

    name: str
    ours: Calls
    peers: dict[str, Calls] = field(default_factory=dict)
    target: float | None = None
    size: float = 1
    unit: str = "/s"

    def matches(self, patterns: list[str]) -> bool:
        return any(fnmatch(self.name, pattern) for pattern in patterns)


def sm2_rows() -> list[Row]:
    keys, messages = batch.generate_keys(POOL), [n.to_bytes(32) for n in range(POOL)]
    key, publics = keys[0], [key.public_key() for key in keys]
    public, signatures = publics[0], batch.sign(keys, messages)
    claims = list(zip(publics, signatures, messages, strict=True))
    sealed = [each.encrypt(message) for each, _, message in claims]

    scheme = tongsuo.ECDSA(tongsuo_hashes.SM3())
    tongsuo_key = tongsuo_files.load_pem_private_key(key.private_bytes(password=None), None)
    tongsuo_claims = [
        (tongsuo_files.load_pem_public_key(each.public_bytes()), s, m) for each, s, m in claims
    ]
    gmssl = gmssl_sm2.CryptSM2(key.private_bytes("raw", password=None).hex(), "", mode=1)
    # Its constructor would strip any leading 0 and 4 from x.
    gmssl.public_key = public.public_bytes("uncompressed")[1:].hex()
    raw, message = key.sign(messages[1], encoding="raw").hex(), messages[1]
    bare = public.encrypt(message, layout="bare-c1c3c2")
    if not gmssl.verify_with_sm3(raw, message) or gmssl.decrypt(bare) != message:
        raise SystemExit("gmssl and Jadeseal disagree")
    if batch.decrypt(keys, sealed) != messages or not all(
        batch.verify(publics, signatures, messages)
    ):
        raise SystemExit("a batch's result is wrong")

    single = partial(Row, target=SINGLE_TARGET)
    batched = partial(Row, target=BATCH_TARGET, size=POOL)
    return [
        single(
            "sm2-keygen",
            [sm2.PrivateKey.generate],
            {"tongsuopy": [partial(tongsuo.generate_private_key, tongsuo.SM2())]},
        ),
        single(
            "sm2-sign",
            [partial(key.sign, m) for m in messages],
            {
                "tongsuopy": [partial(tongsuo_key.sign, m, scheme) for m in messages],
                "gmssl": [partial(gmssl.sign_with_sm3, message)],
            },
        ),
        single(
            "sm2-verify",
            [partial(k.verify, s, m) for k, s, m in claims],
            {
                "tongsuopy": [partial(k.verify, s, m, scheme) for k, s, m in tongsuo_claims],
                "gmssl": [partial(gmssl.verify_with_sm3, raw, message)],
            },
        ),
        single(
            "sm2-encrypt",
            [partial(public.encrypt, m) for m in messages],
            {"gmssl": [partial(gmssl.encrypt, message)]},
        ),
        single(
            "sm2-decrypt",
            [partial(key.decrypt, public.encrypt(m)) for m in messages],
            {"gmssl": [partial(gmssl.decrypt, bare)]},
        ),
        single("sm2-ecdh", [partial(key.ecdh, peer) for peer in publics]),
        single(
            "sm2-exchange",
            [
                partial(
                    lambda offer: sm2.Responder(key, publics[1]).respond(offer, 16),
                    peer.public_bytes("uncompressed"),
                )
                for peer in publics
            ],
        ),
        batched("sm2-keygen-batch", [partial(batch.generate_keys, POOL)]),
        batched("sm2-sign-batch", [partial(batch.sign, keys, messages)]),
        batched("sm2-verify-batch", [partial(batch.verify, publics, signatures, messages)]),
        batched("sm2-decrypt-batch", [partial(batch.decrypt, keys, sealed)]),
        batched("sm2-ecdh-batch", [partial(batch.ecdh, keys, publics[::-1])]),
    ]


def p256_rows() -> list[Row]:
    key, messages = ec.PrivateKey.generate("p256"), [n.to_bytes(32) for n in range(POOL)]
    theirs = serialization.load_pem_private_key(key.private_bytes(password=None), None)
    scheme, claims = pyca.ECDSA(hashes.SHA256()), [(key.sign(m), m) for m in messages]
    public, their_public = key.public_key(), theirs.public_key()
    return [
        Row(
            "p256-sign",
            [partial(key.sign, m) for m in messages],
            {"cryptography": [partial(theirs.sign, m, scheme) for m in messages]},
        ),
        Row(
            "p256-verify",
            [partial(public.verify, *claim) for claim in claims],
            {"cryptography": [partial(their_public.verify, *claim, scheme) for claim in claims]},
        ),
    ]


def symmetric_rows() -> list[Row]:
    key, data = sm4.generate_key(), bytes(BULK)
    bulk = partial(Row, size=BULK / 1e6, unit=" MB/s")
    hashers: dict[str, Calls] = {
        "tongsuopy": [partial(tongsuo_hashes.Hash(tongsuo_hashes.SM3()).update, data)],
        "gmssl": [lambda: gmssl_sm3.sm3_hash(list(data))],
        "cryptography": [partial(hashes.Hash(hashes.SM3()).update, data)],
    }
    counters: dict[str, Calls] = {
        name: [
            partial(
                api.Cipher(api.algorithms.SM4(key), api.modes.CTR(key)).encryptor().update, data
            )
        ]
        for name, api in (("tongsuopy", tongsuo_ciphers), ("cryptography", ciphers))
    }
    return [
        bulk("sm3", [partial(sm3.new().update, data)], hashers),
        bulk("sm4-ctr", [partial(sm4.CTR(key, key).encryptor().update, data)], counters),
    ]


def all_rows() -> list[Row]:
    return sm2_rows() + p256_rows() + symmetric_rows()
