"""Time stamps, with the OpenSSL program as the authority."""

import io
from datetime import datetime, timedelta, timezone

import pytest
from bindings.python.tests.authority import Merchant
from bindings.python.tests.support import openssl
from jadeseal import timestamp
from jadeseal.exceptions import Error, Rejected

SETTINGS = """[tsa]
serial = serial
signer_digest = sha256
default_policy = 1.2.3
other_policies = 1.2.4
digests = sm3, sha256
"""


@pytest.mark.parametrize("hash", ["sm3", "sha256"])
def test_a_stamp_holds_for_its_content_and_request_alone(hash, folder):
    ours = Merchant("p256")
    ours.stamping = ours.ca.issue(ours.request, profile="time-stamp")
    ours.save(folder)
    request = timestamp.make_request(io.BytesIO(b"order"), hash=hash, policy="1.2.4")
    for name, content in (("settings", SETTINGS.encode()), ("serial", b"7f"), ("query", request)):
        (folder / name).write_bytes(content)
    authority = "-config", "settings", "-section", "tsa", "-signer", "stamping", "-inkey", "key"
    response = openssl("ts", "-reply", *authority, "-queryfile", "query")

    stamp = timestamp.verify(response, ours.trust, content=b"order", request=request)
    assert (stamp.authority, stamp.serial_number, stamp.policy) == (ours.stamping, 0x80, "1.2.4")
    assert abs(stamp.time - datetime.now(timezone.utc)) < timedelta(hours=1)
    for wrong in ({"content": b"other"}, {"request": timestamp.make_request(b"order", hash=hash)}):
        with pytest.raises(Rejected):
            timestamp.verify(response, ours.trust, **wrong)
    with pytest.raises(Error, match="its content or its request"):
        timestamp.verify(response, ours.trust)
