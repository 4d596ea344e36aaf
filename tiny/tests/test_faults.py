"""What the hardened option withstands. Each check also runs without it, and must then fail."""

from collections import Counter

import pytest

from model import sm2
from model import tiny_calls as calls
from model.curves import P256, SM2, coordinates, to_bytes, to_int
from model.tiny_calls import Status
from model.tiny_vectors import handshake, sample
from tiny.measure import machine
from tiny.measure.builds import FAST, HARDENED, Build, tool
from tiny.measure.machine import BUFFERS, RAM, RAM_BYTES, RETURN, Machine
from tiny.measure.skips import Program, Skipper
from tiny.tests import runner, suites
from tiny.tests.sabotage import sabotaged

sweep = pytest.mark.sweep
DECOY, SLOT = BUFFERS + 0x8000, 0x20000


def swept(title, skipper, program, **choice):
    """Prints the counts for the manual, and returns them with the unharmed run's ending."""
    unharmed, endings = skipper.sweep(program, **choice)
    totals = Counter(ending for ending, _ in endings.elements())
    print(f"\n{title}: {totals.total():,} skips: {dict(totals)}", flush=True)
    return unharmed, endings


def culprits(endings, ending):
    return {function: count for (how, function), count in endings.items() if how == ending}


def forgeries(curve):
    """A genuine call, and forged ones, each with the bytes that would make it genuine."""
    d, digest, k, stranger = sample(curve)
    key, sig = curve.multiple(d), calls.signature(curve, d, digest, k)
    return calls.verify(key, digest, sig), {
        "digest": (calls.verify(key, to_bytes(to_int(digest) ^ 1), sig), digest),
        "signer": (calls.verify(stranger, digest, sig), coordinates(key)),
        "zeros": (calls.verify(key, digest, (0, 0)), coordinates(sig)),
    }


def message_forgeries():
    d, message, k, stranger = sample(SM2)
    sig = calls.sign_message(d, sm2.DEFAULT_ID, message, k).buffers[0].after
    key = SM2.multiple(d)
    return calls.verify_message(key, sm2.DEFAULT_ID, message, sig), {
        "message": (calls.verify_message(key, sm2.DEFAULT_ID, message[::-1], sig), message),
        "author": (calls.verify_message(stranger, sm2.DEFAULT_ID, message, sig), coordinates(key)),
    }


def forged_verification(curve, kind):
    """The attacker's luck: a genuine call has just used the stack, which was all JST_OK before,
    and every spare register points at the genuine argument."""
    genuine, forged = message_forgeries() if kind in ("message", "author") else forgeries(curve)
    call, decoy = forged[kind]

    def prepare(board):
        board.cpu.mem_write(RAM, bytes(RAM_BYTES))
        board.cpu.emu_start(board.prepare(genuine), RETURN)
        assert board.result(genuine) == genuine.expected
        board.cpu.mem_write(DECOY, decoy)
        return board.prepare(call, other_registers=DECOY)

    return Program(prepare, RETURN, lambda b: "refused" if b.result(call)[0] else "accepted")


def forgeries_admitted(build, kind, **choice):
    program = forged_verification(build.curve, kind)
    skipper = Skipper(build, machine.link(build, build.library))
    unharmed, endings = swept(f"{build}, {kind}", skipper, program, **choice)
    assert unharmed == "refused"
    assert culprits(endings, "refused")
    return culprits(endings, "accepted")


@pytest.mark.parametrize("options", (FAST + HARDENED, FAST))
def test_skips_in_the_verdict(options):
    build = Build(P256, "m4", options=options)
    admitted = forgeries_admitted(build, "digest", within=lambda name: name.startswith("jst_"))
    assert bool(admitted) == ("HARDENED" not in options), admitted


@pytest.mark.parametrize("kind", ("message", "author"))
@suites.builds(
    [Build(SM2, "m4", options=FAST + HARDENED)],
    [
        # Without the moat in JST_RETURN_VERDICT, the sizes of this one's frames admit a forgery.
        Build(SM2, "m4", compiler="clang", options=FAST + HARDENED),
        Build(SM2, "m0", options=HARDENED),
    ],
)
def test_skips_in_the_verdict_on_a_message(build, kind):
    outer = "jst_sm2_verify", "verify_message", "digest_message", "jst_internal_verify"
    assert not forgeries_admitted(build, kind, within=outer.__contains__)


@sweep
@pytest.mark.parametrize(
    ("build", "kind"),
    [
        (Build(P256, "m0", options=HARDENED), "digest"),
        (Build(SM2, "m4", options=HARDENED), "signer"),
        (Build(P256, "m4", options=FAST + HARDENED), "digest"),
        (Build(P256, "m4", options=FAST + HARDENED), "zeros"),
        (Build(SM2, "m4", options=FAST + HARDENED), "signer"),
    ],
    ids=str,
)
def test_no_skip_admits_a_forgery(build, kind):
    assert not forgeries_admitted(build, kind)


def boot_loader(folder, hardened):
    key = "04" + coordinates(SM2.multiple(sample(SM2)[0])).hex()
    options = f"-DVENDOR_KEY={key}", f"-DJADESEAL_TINY_HARDENED={hardened}"
    tool("cmake", "-S", runner.FIRMWARE, "-B", folder, *options)
    tool("cmake", "--build", folder)
    return Skipper(Build(SM2, "m0", options=HARDENED * hardened), folder / "boot.elf")


def booting(symbols, image):
    """From reset to the first line printed, with the signature of GENUINE_IMAGE."""
    d, _, k, _ = sample(SM2)
    signature = calls.sign_message(d, sm2.DEFAULT_ID, GENUINE_IMAGE, k).buffers[0].after

    def prepare(board):
        board.cpu.mem_write(SLOT, signature + len(image).to_bytes(4, "little") + image)
        board.cpu.mem_write(symbols["initialise_monitor_handles"], b"\x70\x47")  # bx lr
        board.cpu.reg_write(board.core.stack_pointer, symbols["stack_top"])
        return symbols["reset"] | 1

    def judge(board):
        line = board.cpu.reg_read(board.core.arguments[1])
        accepted = line < SLOT and board.cpu.mem_read(line, 15) == b"update accepted"
        return "accepted" if accepted else "refused"

    return Program(prepare, symbols["write"], judge)


GENUINE_IMAGE = b"firmware\0"
# One skip in the hash can drop a set bit, or a last byte.
FORGED_IMAGE = b"firmware\1"


def updates_admitted(folder, hardened, within):
    skipper = boot_loader(folder, hardened)
    genuine = booting(skipper.symbols, GENUINE_IMAGE)
    assert skipper.sweep(genuine, within=lambda _: False)[0] == "accepted"
    forged = booting(skipper.symbols, FORGED_IMAGE)
    unharmed, endings = swept(f"boot loader, hardened {hardened}", skipper, forged, within=within)
    assert unharmed == "refused"
    assert culprits(endings, "refused")
    return culprits(endings, "accepted")


@sweep
@pytest.mark.parametrize("in_hash", (True, False), ids=("hash", "rest"))
def test_no_skip_boots_a_forged_update(tmp_path, in_hash):
    assert not updates_admitted(tmp_path, True, lambda name: (name == "absorb_byte") == in_hash)


@sweep
def test_without_hardening_a_skip_does(tmp_path):
    assert updates_admitted(tmp_path, False, lambda name: name.startswith(("jst_", "main")))


def secret_operation(call):
    def judge(board):
        status, (result, *_) = board.result(call)
        if status != Status.OK:
            return "withheld"
        output = call.buffers[0]
        return {output.after: "right", output.before: "unwritten"}.get(result, "wrong")

    return Program(lambda board: board.prepare(call), RETURN, judge)


def wrong_results(build, call, within):
    title = f"{build}, {call.function}"
    skipper = Skipper(build, machine.link(build, build.library[:1]))
    unharmed, endings = swept(title, skipper, secret_operation(call), within=within)
    assert unharmed == "right"
    assert culprits(endings, "withheld") or "HARDENED" not in build.options
    return culprits(endings, "wrong") | culprits(endings, "unwritten")


@pytest.mark.parametrize("options", (FAST + HARDENED, FAST))
def test_skips_that_change_the_nonce_but_stay_on_the_curve(options):
    build = Build(P256, "m4", options=options)
    wrong = wrong_results(build, handshake(P256)[2], within=lambda name: name == "read_comb")
    assert bool(wrong) == ("HARDENED" not in options), wrong


@sweep
@pytest.mark.parametrize(("curve", "operation"), [(P256, 1), (SM2, 2)], ids=("ecdh", "sign"))
def test_no_skip_in_either_pass_releases_a_wrong_result(curve, operation):
    """The functions left out take in the arguments and random bytes, and copy the result out."""
    outer = "jst_", "release", "compare", "copy_bytes"
    build = Build(curve, "m4", options=FAST + HARDENED)

    def within(name):
        return name not in ("multiply", "sign") and not name.startswith(outer)

    assert not wrong_results(build, handshake(curve)[operation], within)


@pytest.mark.parametrize("profile", ((), FAST))
def test_no_blinding_means_no_result(profile):
    *secret, verify = (call.with_blinding(b"") for call in handshake(P256))
    stuck = [call.with_blinding(byte * 31) for call in secret for byte in (b"\0", b"\xff")]
    failing = [call.failing(Status.RANDOM) for call in secret]
    runner.check(Build(P256, "m4", options=profile + HARDENED), [*failing, verify, *stuck])


@pytest.mark.parametrize("profile", ((), FAST))
def test_a_damaged_constant_is_caught(profile):
    """It strikes both passes alike."""
    keygen, _, sign, _ = handshake(P256)
    for options in profile + HARDENED, profile:
        build = Build(P256, "m4", options=options)
        board = Machine(build, build.library)
        # The y of G, or of every entry in the comb's first block.
        start = board.symbols["comb_table"] + 512 if profile else board.symbols["constants"] + 96
        for address in range(start, start + (512 if profile else 32), 32):
            board.cpu.mem_write(address, b"\x55\xaa")
        for call in keygen, sign:
            board.watch(call)
            assert (board.result(call) == call.failing(Status.FAULT).expected) == (
                options != profile
            )


def state_depends_on_blinding(build, call):
    """Counts the words of the stack that differ, a tenth of the way through the call."""
    board = Machine(build, build.library[:1])
    stop = board.run(call).instructions // 10
    first, second = (
        memoryview(board.watch(call.with_blinding(byte * 31), stop).stack).cast("I")
        for byte in (b"\x11", b"\x22")
    )
    return sum(a != b for a, b in zip(first, second, strict=True))


@pytest.mark.parametrize(
    ("profile", "file", "scaling"),
    [
        ((), "jadeseal_tiny.c", "copy(w->r[F], w->blinding);\n    run_in_field(w, ladder_scale);"),
        (FAST, "fast/comb.h", "copy(w->r[D], w->blinding);"),
    ],
    ids=("ladder", "comb"),
)
def test_coordinates_are_randomised(profile, file, scaling):
    build, call = Build(P256, "m4", options=profile + HARDENED), handshake(P256)[0]
    # The blinding itself takes 8 words, and the point at least 24.
    assert state_depends_on_blinding(build, call) >= 32
    unscaled = sabotaged(build, scaling, f"if (!w->blinding[7]) {{ {scaling} }}", file)
    assert state_depends_on_blinding(unscaled, call) <= 8
