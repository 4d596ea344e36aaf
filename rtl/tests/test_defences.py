"""Short runs of the t-test and the fault campaign; rtl/assess/report.py has the long ones."""

from rtl.assess import faults, leakage
from rtl.assess.device import E, Fault, Mode
from rtl.assess.report import CLOSING, OPENING


def leaking_share(device):
    scores = leakage.t_test(device, "k*G", 10)
    middle = range(OPENING + 1, len(scores.total) - CLOSING + 1)
    return len(set(scores.leaking()) & set(middle)) / len(middle)


def named(device, ending):
    return next(found for found in faults.registers(device) if found.name.endswith(ending))


def test_only_the_blinded_core_passes_the_t_test(simulate):
    assert leaking_share(simulate("axil-sm2")) > 0.5
    assert leaking_share(simulate("signer-hardened")) == 0


def test_only_the_checked_core_withholds_wrong_results(simulate):
    assert faults.campaign(faults.Target(simulate("axil-sm2"), "k*G", False), 15)["wrong"] > 0
    verdicts = faults.campaign(faults.Target(simulate("signer-hardened"), "k*G", True), 30)
    assert verdicts["refused"] > 0
    assert verdicts["wrong"] == 0


def test_flips_that_leave_the_point_on_the_curve(simulate):
    """Another scalar, a negated inverse, and a change after the check."""
    device = simulate("signer-hardened")
    target = faults.Target(device, "k*G", True)
    for cycle, register, bit in (
        (100, "g_scalar[0].u_value.value_q", 77),
        (target.cycles - 40, "u_divider.f_q", 256),
        (target.cycles, "g_register[0].g_built.u_register.value_q", 5),
    ):
        assert target.flip(cycle, named(device, register), bit) == "refused", register


def test_an_upset_erases_the_key(simulate):
    device = simulate("signer-hardened")
    target = faults.Target(device, "sign", True)
    assert target.flip(500, named(device, "u_key.value_q"), 200) == "refused"
    assert device.run(Mode.SIGN, {E: 5}).fault == Fault.KEY
