"""What every package must do with the files of another, and what must come of its own."""

import random
import subprocess
import sys

from packages.tests.hosts import NATIVE

# Long enough for the vector kernels and for two pieces of a sealed file.
MESSAGE = random.Random(17).randbytes(70_000)
OPENSSL_SM2 = "openssl pkeyutl -inkey key.pem -rawin -digest sm3 -pkeyopt distid:1234567812345678"


class Exchange:
    """Writes `key.pem`, `message` and `given.*` with this machine's command line."""

    def __init__(self, folder, cli):
        self.folder, self.cli = folder, cli
        (folder / "message").write_bytes(MESSAGE)
        cli(NATIVE, "keygen", "-o", "key.pem")
        for command, ending in [("sign", "sig"), ("encrypt", "enc"), ("seal", "sealed")]:
            cli(NATIVE, command, "--key", "key.pem", "message", "-o", f"given.{ending}")

    def check(self):
        """The package has opened `given.*`, and written `made.*`."""
        assert (self.folder / "decrypted").read_bytes() == MESSAGE
        assert (self.folder / "unsealed").read_bytes() == MESSAGE
        self.cli(NATIVE, "verify", "--key", "key.pem", "--sig", "made.sig", "message")
        assert self.cli(NATIVE, "decrypt", "--key", "key.pem", "made.enc").stdout == MESSAGE
        assert self.cli(NATIVE, "unseal", "--key", "key.pem", "made.sealed").stdout == MESSAGE
        # Other systems do not come with an OpenSSL that has SM2.
        if sys.platform == "linux":
            self._openssl(f"{OPENSSL_SM2} -verify -in message -sigfile made.sig")
            assert self._openssl("openssl pkeyutl -inkey key.pem -decrypt -in made.enc") == MESSAGE

    def _openssl(self, command):
        return subprocess.check_output(command.split(), cwd=self.folder)

    def run(self, host, *command, extra=None):
        """Runs one of programs/exchange.*, which also prints a refusal and its back end."""
        printed = host.run(*command, cwd=self.folder, extra=extra).stdout.decode()
        assert printed.splitlines()[0] == "refused"
        assert host.backend in printed
        self.check()
