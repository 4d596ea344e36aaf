"""Limits are checked before copying, and running out of memory is an exception.

Each case runs in a child process whose address space is limited.
"""

import mmap
import os
import resource
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from jadeseal import batch, sm2, sm3, sm4
from jadeseal.exceptions import Error

MIB = 1 << 20
KEY = sm2.PrivateKey.generate()
PUBLIC = KEY.public_key()


@contextmanager
def room_for(size):
    used = int(Path("/proc/self/statm").read_text().split()[0]) * mmap.PAGESIZE
    before = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (used + size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, before)


def refused_unread(*calls):
    # Neither takes up memory, since nothing touches their pages.
    for huge in (mmap.mmap(-1, 257 * MIB), bytes(257 * MIB)):
        for call in calls:
            with room_for(8 * MIB), pytest.raises(Error, match=r"limit for .* is (16|256) MiB"):
                call(huge)


def starved(*calls):
    """Gives each call more and more room, so that each of its large allocations fails in turn."""
    for call in calls:
        for room in range(MIB // 4, 64 * MIB, MIB // 2):
            try:
                with room_for(room):
                    call()
                break
            except MemoryError:
                continue
        else:
            pytest.fail(f"{call} never had enough")
        assert room > MIB // 4, f"{call} never ran short"


def limits_of_keys():
    refused_unread(
        PUBLIC.encrypt,
        KEY.decrypt,
        lambda huge: batch.decrypt(KEY, [huge]),
        sm2.PrivateKey.load,
        sm2.PublicKey.load,
    )


def limits_of_messages():
    from jadeseal import convert, doctor, pkcs7, pkcs12, x509

    certificate = x509.self_sign(KEY, "CN=Pay")
    refused_unread(
        sm2.PublicKey.load_public,
        x509.Certificate.load,
        x509.Certificate.load_all,
        x509.CRL.load,
        x509.Request.load,
        pkcs12.load,
        partial(pkcs7.sign, KEY, certificate),
        pkcs7.check_signatures,
        partial(pkcs7.encrypt, x509.self_sign(KEY, "CN=Pay", profile="encrypt")),
        partial(pkcs7.decrypt, KEY),
        partial(pkcs7.unwrap_key, KEY),
        partial(doctor.verify, PUBLIC, b""),
        partial(doctor.decrypt, KEY),
        partial(doctor.sm4_decrypt, "ecb", bytes(16)),
        partial(convert.signature, to="raw"),
        doctor.inspect,
    )


def allocations_of_ciphers():
    data, gcm, cbc = bytes(MIB), sm4.GCM(bytes(16)), sm4.CBC(bytes(16), bytes(16))
    ciphertext = PUBLIC.encrypt(data)

    def decrypt_in_a_batch():
        assert batch.decrypt(KEY, [ciphertext]) == [data]

    starved(
        partial(PUBLIC.encrypt, data),
        partial(KEY.decrypt, ciphertext),
        partial(KEY.sign, bytearray(data)),
        partial(gcm.encrypt, bytes(12), data),
        partial(gcm.decrypt, bytes(12), gcm.encrypt(bytes(12), data)),
        partial(cbc.encrypt, data),
        partial(sm3.new, memoryview(bytes(2 * MIB))[::2]),
        decrypt_in_a_batch,
    )


def allocations_of_batches():
    column = [b""] * MIB
    for call in (
        partial(batch.generate_keys, 2**62),
        partial(batch.sm3, column),
        partial(batch.sign, KEY, column),
        partial(batch.verify, PUBLIC, column, column),
        partial(batch.decrypt, KEY, column),
    ):
        # Enough for Python's own lists, and not for the library's.
        with room_for(28 * MIB), pytest.raises(MemoryError):
            call()


def allocations_of_streams():
    from jadeseal import seal

    data = bytes(MIB)
    sealed = seal.Sealer(to=PUBLIC).update(data)
    starved(
        lambda: seal.Sealer(to=PUBLIC).update(data),
        lambda: seal.Unsealer(key=KEY).update(sealed),
        lambda: sm4.GCM(bytes(16)).encryptor(bytes(12)).update(data),
    )


def allocations_of_messages():
    from jadeseal import pkcs7, x509

    data = bytes(MIB)
    signing, receiving = (x509.self_sign(KEY, "CN=Pay", profile=p) for p in ("sign", "encrypt"))
    starved(
        partial(pkcs7.sign, KEY, signing, data),
        partial(pkcs7.check_signatures, pkcs7.sign(KEY, signing, data)),
        partial(pkcs7.encrypt, receiving, data),
        partial(pkcs7.decrypt, KEY, pkcs7.encrypt(receiving, data)),
    )


@pytest.mark.skipif(sys.platform != "linux", reason="the address space is measured through /proc")
@pytest.mark.parametrize(
    "case",
    [
        limits_of_keys,
        limits_of_messages,
        allocations_of_ciphers,
        allocations_of_batches,
        allocations_of_streams,
        allocations_of_messages,
    ],
)
def test_memory(case):
    # With a fixed threshold, glibc maps each large block anew, and keeps none for later.
    environment = os.environ | {"MALLOC_MMAP_THRESHOLD_": "65536", "RUST_BACKTRACE": "0"}
    subprocess.run([sys.executable, __file__, case.__name__], env=environment, check=True)


if __name__ == "__main__":
    globals()[sys.argv[1]]()
