from model import sm4, sm4_modes


def test_first_example_of_the_standard():
    key = bytes.fromhex("0123456789abcdeffedcba9876543210")
    ciphertext = bytes.fromhex("681edf34d206965e86b3e94f536e4246")
    keys = sm4.round_keys(key)
    assert (keys[0], keys[31]) == (0xF12186F9, 0x9124A012)
    assert sm4.encrypt_block(key, key) == ciphertext
    assert sm4.decrypt_block(key, ciphertext) == key


def test_published_ecb_examples(standards):
    examples = [example for example in standards["sm4_modes"] if example["mode"] == "ecb"]
    assert examples
    for example in examples:
        key, plain, cipher = (bytes.fromhex(example[k]) for k in ("key", "plaintext", "ciphertext"))
        for start in range(0, len(plain), 16):
            block = slice(start, start + 16)
            assert sm4.encrypt_block(key, plain[block]) == cipher[block]
            assert sm4.decrypt_block(key, cipher[block]) == plain[block]


def fields(example, *names):
    return [bytes.fromhex(example[name]) for name in names]


def test_published_examples_of_the_chaining_modes(standards):
    examples = [example for example in standards["sm4_modes"] if example["mode"] != "ecb"]
    assert {example["mode"] for example in examples} == {"cbc", "cfb", "ofb", "ctr"}
    for example in examples:
        mode = getattr(sm4_modes, example["mode"])
        assert mode(*fields(example, "key", "iv", "plaintext")).hex() == example["ciphertext"]


def test_published_gcm_and_ccm_examples(standards):
    for name, mode in (("sm4_gcm", sm4_modes.gcm), ("sm4_ccm", sm4_modes.ccm)):
        assert standards[name]
        for example in standards[name]:
            result = mode(*fields(example, "key", "iv", "aad", "plaintext"))
            assert list(result) == fields(example, "ciphertext", "tag")


def test_published_xts_examples(standards):
    assert {example["standard"] for example in standards["sm4_xts"]} == {"GB", "IEEE"}
    for example in standards["sm4_xts"]:
        inputs = fields(example, "key", "tweak", "plaintext")
        assert sm4_modes.xts(*inputs, gb=example["standard"] == "GB").hex() == example["ciphertext"]
