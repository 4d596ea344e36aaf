"""Both sides of the four protocols. At each `yield` a side sends its message and awaits one."""

from collections.abc import Iterator

from model import sm2
from model.curves import SM2, Affine, to_bytes, to_int, uncompressed
from model.split.share import CLIENT, DECRYPTING, SERVER, SIGNING, Half, Share
from model.split.side import G, N, RefusalError, Side, hash_to_scalar, require, times

GENERATE, SIGN, SIGN_DIGEST, DECRYPT, REFRESH = range(1, 6)
Steps = Iterator[None]


def generate(side: Side, purpose: int) -> Steps:
    side.open(GENERATE)
    side.put("purpose", bytes([purpose]))
    inverse = side.secret("share")
    opening = side.commit("client share", G, inverse)
    yield
    half = Half(CLIENT, pow(inverse, -1, N), side.take_point())
    half.check_seal(side)
    share = Share(purpose, (half,)).to_bytes()
    side.reply()
    side.put("opening", opening)
    half.seal(side)
    yield
    half.check_seal(side)
    side.end()
    side.stored.append(share)


def serve_generate(side: Side) -> Steps:
    (purpose,) = side.take(1)
    require(purpose in (SIGNING, DECRYPTING), "Malformed")
    take_opening = side.take_commitment()
    side.reply()
    inverse = side.secret("share")
    side.put("B", uncompressed(times(inverse, G)))
    side.prove("seal", "server share", [(G, times(inverse, G))], inverse)
    yield
    half = Half(SERVER, pow(inverse, -1, N), take_opening("client share", G, "ShareProof"))
    half.check_seal(side)
    side.reply()
    half.seal(side)
    side.stored.append(Share(purpose, (half,)).to_bytes())


def compute_r(e: int, first: Affine, second: Affine) -> int:
    total = SM2.add(first, second)
    r = 0 if total is None else (e + total[0]) % N
    require(r != 0, "Degenerate")
    return r


def sign(side: Side, share: Share, data: bytes, signer_id: bytes | None) -> Steps:
    """Without a signer ID, `data` is the digest."""
    half = share.request(side, SIGN_DIGEST if signer_id is None else SIGN)
    if signer_id is None:
        e = to_int(data)
        side.put("digest", data)
    else:
        e = sm2.digest(share.public, data, signer_id)
        side.put("id", len(signer_id).to_bytes(4, "big") + signer_id)
        side.put("message", len(data).to_bytes(4, "big") + data)
    k1 = side.secret("nonce")
    opening = side.commit("client nonce", half.joint, k1)
    yield
    r2 = side.take_point()
    side.check("server nonce", [(G, r2)], "NonceProof")
    r = compute_r(e, times(k1, half.joint), r2)
    side.reply()
    side.put("opening", opening)
    half.seal(side)
    yield
    t = side.take_number()
    side.end()
    require(times(t, half.peer) == SM2.add(r2, times(r, G)), "Answer")
    s = (k1 + half.factor * t - r) % N
    require(sm2.verify(share.public, e, r, s), "Degenerate")
    side.result = to_bytes(r) + to_bytes(s)


def serve_sign(side: Side, share: Share) -> Steps:
    _, half = share.select(side, SIGNING)
    if side.operation == SIGN_DIGEST:
        e = to_int(side.take(32))
    else:
        signer_id, message = (side.take(to_int(side.take(4))) for _ in range(2))
        e = sm2.digest(share.public, message, signer_id)
    take_opening = side.take_commitment()
    side.reply()
    k2 = side.secret("nonce")
    r2 = times(k2, half.own)
    side.put("R2", uncompressed(r2))
    side.prove("proof", "server nonce", [(G, r2)], k2 * half.inverse % N)
    yield
    r1 = take_opening("client nonce", half.joint, "NonceProof")
    half.check_seal(side)
    side.reply()
    side.put("t", to_bytes((k2 + compute_r(e, r1, r2) * half.factor) % N))


def decrypt(side: Side, share: Share, ciphertext: sm2.Ciphertext) -> Steps:
    half = share.request(side, DECRYPT)
    u = side.secret("blind", uncompressed(ciphertext.c1))
    blinded = times(u, ciphertext.c1)
    side.put("T", uncompressed(blinded))
    half.seal(side)
    yield
    answer = side.take_point()
    side.check("decryption", [(G, half.peer), (blinded, answer)], "Answer")
    side.end()
    shared = SM2.add(times(pow(u * half.factor, -1, N), answer), SM2.negate(ciphertext.c1))
    assert shared is not None
    side.result = sm2.open_with(shared, ciphertext)


def serve_decrypt(side: Side, share: Share) -> None:
    _, half = share.select(side, DECRYPTING)
    blinded = side.take_point()
    half.check_seal(side)
    side.reply()
    inverse = to_int(side.told("multiplier", to_bytes(half.inverse)))
    answer = times(inverse, blinded)
    side.put("U", uncompressed(answer))
    witness = to_int(side.told("witness", to_bytes(half.inverse)))
    side.prove("proof", "decryption", [(G, half.own), (blinded, answer)], witness)


def offer(side: Side) -> int:
    ephemeral = side.secret("ephemeral")
    side.put("offer", uncompressed(times(ephemeral, G)))
    return ephemeral


def agree(side: Side, ephemeral: int, offered: Affine) -> int:
    return hash_to_scalar("refresh", side.context(), to_bytes(times(ephemeral, offered)[0]))


def refresh(side: Side, share: Share) -> Steps:
    old = share.request(side, REFRESH)
    ephemeral = offer(side)
    yield
    offered = side.take_point()
    old.check_seal(side)
    side.reply()
    old.seal(side)
    new = old.scaled(agree(side, ephemeral, offered))
    yield
    new.check_seal(side)
    side.reply()
    new.seal(side)
    side.stored.append(share.revised(share.epoch + 1, new).to_bytes())
    yield
    new.check_seal(side)
    side.end()


def serve_refresh(side: Side, share: Share) -> Steps:
    epoch, old = share.select(side, share.purpose)
    offered = side.take_point()
    side.reply()
    ephemeral = offer(side)
    old.seal(side)
    yield
    old.check_seal(side)
    c = to_int(side.told("server c", to_bytes(agree(side, ephemeral, offered))))
    new = old.scaled(pow(c, -1, N))
    both = share.revised(epoch, old, new)
    side.reply()
    new.seal(side)
    side.stored.append(both.to_bytes())
    yield
    new.check_seal(side)
    side.reply()
    new.seal(side)
    side.stored.append(both.revised(epoch + 1, new).to_bytes())


def serve(side: Side, share: Share | None) -> Steps:
    """It starts once the first message has been received."""
    if side.operation == GENERATE:
        yield from serve_generate(side)
    elif share is None:
        raise RefusalError("OtherKey")
    elif side.operation == DECRYPT:
        serve_decrypt(side, share)
    else:
        yield from (serve_refresh if side.operation == REFRESH else serve_sign)(side, share)
