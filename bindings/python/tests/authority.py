"""A CA, and a merchant with a certificate for signing and one for encryption."""

from jadeseal import batch, x509


class Merchant:
    def __init__(self, curve="sm2", signer_id=None):
        self.root_key, self.key, self.encryption_key = batch.generate_keys(3, curve)
        self.root = x509.self_sign(
            self.root_key, "CN=Root", profile="ca", days=3650, signer_id=signer_id
        )
        self.ca = x509.Authority(self.root_key, self.root, signer_id=signer_id)
        self.request = x509.make_request(
            self.key, "C=CN,CN=张三", alt_names="email:zs@example.cn", signer_id=signer_id
        )
        self.signing = self.ca.issue(self.request)
        self.encryption = self.ca.issue(
            self.request, public_key=self.encryption_key.public_key(), profile="encrypt"
        )
        self.trust = x509.Trust(self.root, signer_id=signer_id)

    def save(self, folder):
        """Writes each key and certificate to a file that is named like its attribute."""
        for name, value in vars(self).items():
            if name.endswith("key"):
                (folder / name).write_bytes(value.private_bytes(password=None))
            elif hasattr(value, "public_bytes"):
                (folder / name).write_bytes(value.public_bytes())
        return self
