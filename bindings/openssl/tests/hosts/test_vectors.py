"""OpenSSL's own SM vectors, under OpenSSL's own runner."""

import re
import subprocess

import pytest

from bindings.openssl.hosts import rig

FILES = {
    "evpmd_sm3": {"Sm3"},
    "evpmac_sm3": {"Sm3"},
    "evpciph_sm4": {"Sm4Ecb", "Sm4Cbc", "Sm4Cfb", "Sm4Ofb", "Sm4Ctr"},
    "evppkey_sm2": {"Sm2Sign", "Sm2Verify", "Sm2Decrypt", "Sm2Generate"},
}


def with_fixed_nonces_verified(vectors):
    """Some cases dictate the nonce, which Jadeseal never allows, so those are verified."""
    return "\n\n".join(
        re.sub(r"\nTest-Entropy.*", "", case.replace("Sign =", "Verify ="))
        if "Test-Entropy" in case
        else case
        for case in vectors.split("\n\n")
    )


@pytest.mark.parametrize("file", FILES)
def test_vectors(host, file, tmp_path):
    # Tongsuo's package has no tests. It runs OpenSSL 3's program, on the vectors of OpenSSL 4.
    runner = rig.HOSTS / f"vectors-{'openssl4' if host.name == 'openssl4' else 'system'}"
    source = rig.HOSTS / f"vectors-{'system' if host.name == 'system' else 'openssl4'}"
    text = with_fixed_nonces_verified((source / f"{file}.txt").read_text())
    # The SM3 file has two cases of SHA, and OpenSSL 3's program does not know the XTS keyword.
    unwanted = "Digest = sha|XTSStandard" if host.name == "tongsuo" else "Digest = sha"
    cases = [case for case in text.split("\n\n") if not re.search(unwanted, case, re.IGNORECASE)]
    vectors, config = tmp_path / "vectors.txt", tmp_path / "openssl.cnf"
    vectors.write_text("\n\n".join(cases) + "\n")
    # HMAC and the decoders of keys are the host's. For the other files its provider is barred.
    query = "provider!=default" if file in ("evpmd_sm3", "evpciph_sm4") else "?provider=jadeseal"
    config.write_text(host.config.read_text().replace("?provider=jadeseal", query))

    command = rig.Host(host.name).run(runner / "evp_test", "-config", config, vectors)
    done = subprocess.run(command, capture_output=True, text=True, timeout=rig.PATIENCE)
    print(done.stdout, done.stderr)
    assert done.returncode == 0
    assert re.search(
        r"Completed [1-9]\d* tests with 0 errors and 0 skipped", done.stdout + done.stderr
    )
    newer = (
        {"Sm4Gcm", "Sm4Ccm", "Sm4Xts"} if file == "evpciph_sm4" and host.name != "system" else set()
    )
    assert rig.work_in(done.stderr) >= FILES[file] | newer
