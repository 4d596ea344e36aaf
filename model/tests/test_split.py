"""The split protocols against the model's ordinary SM2, and the claims that the manual makes."""

from model import sm2
from model.curves import SM2, to_int
from model.split import vectors
from model.split.side import N

D = (pow(vectors.A * vectors.B, -1, N) - 1) % N


def factor(stored):
    return to_int(bytes.fromhex(stored)[-32:])


def numbers(signature):
    return int(signature[:64], 16), int(signature[64:], 16)


def test_new_shares_multiply_to_the_inverse_of_one_plus_the_key():
    for name in ("generate", "refresh", "refresh after a cut refresh"):
        row = vectors.play(vectors.cases()[name], {})
        client, server = row["client_stores"][-1], row["server_stores"][-1]
        d = pow(factor(client) * factor(server), -1, N) - 1
        x, y = SM2.multiple(d)
        assert client[24:154] == server[24:154] == f"04{x:064x}{y:064x}"
        assert name == "generate" or (d == D and factor(client) != vectors.A)


def test_a_signature_is_the_one_that_the_whole_key_makes_with_the_joint_nonce():
    nonces = {}
    spies = {(i, "secret nonce"): lambda k, i=i: nonces.setdefault(i, k) for i in (1, 2)}
    row = vectors.play(vectors.cases()["sign"], spies)
    k = to_int(nonces[1]) * (1 + D) + to_int(nonces[2]) * pow(vectors.B, -1, N)
    e = sm2.digest(SM2.multiple(D), vectors.MESSAGE)
    assert numbers(row["result"]) == sm2.sign(D, e, k % N)


def test_decryption_gives_the_plaintext():
    assert vectors.play(vectors.cases()["decrypt"], {})["result"] == vectors.MESSAGE.hex()


def test_a_client_that_repeats_its_seed_gives_its_share_to_the_server():
    lies = {}, {(2, "secret nonce"): vectors.next_number}
    rows = [vectors.play(vectors.cases()["sign"], each) for each in lies]
    t1, t2 = (int(row["messages"][3][-64:], 16) for row in rows)
    sum1, sum2 = (sum(numbers(row["result"])) for row in rows)
    assert (sum1 - sum2) * pow(t1 - t2, -1, N) % N == vectors.A


def test_a_server_that_repeats_its_seed_never_repeats_a_nonce_for_another_r():
    lies = {}, {(1, "secret nonce"): vectors.next_number}, {(1, "message"): vectors.next_number}
    rows = [vectors.play(vectors.cases()["sign"], each) for each in lies]
    assert len({row["messages"][1][44:174] for row in rows}) == 3


def test_the_chain_of_queries_that_the_manual_warns_of_divides_the_order_less_one():
    assert (N - 1) % (2 * 3 * 7759 * 14057) == 0
