package org.jadeseal;

import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.Provider;
import java.security.Security;
import java.security.cert.X509Certificate;
import java.security.spec.ECGenParameterSpec;
import java.util.List;

/** Signs with a key that the JDK's SunPKCS11 keeps in SoftHSM, which needs a JVM of its own. */
final class SoftHsmSigner {
  private SoftHsmSigner() {}

  public static void main(String[] arguments) throws Exception {
    Provider token = Security.getProvider("SunPKCS11").configure("""
        --name = SoftHSM
        library = /usr/lib/softhsm/libsofthsm2.so
        slotListIndex = 0
        attributes(*, CKO_PRIVATE_KEY, *) = {
          CKA_SENSITIVE = true
          CKA_EXTRACTABLE = false
          CKA_SIGN = true
        }
        """);
    Security.addProvider(token);
    Security.insertProviderAt(new JadesealProvider(), 1);
    KeyStore.getInstance("PKCS11", token).load(null, "246810".toCharArray());
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", token);
    generator.initialize(new ECGenParameterSpec("secp256r1"));
    KeyPair pair = generator.generateKeyPair();

    X509Certificate own = Issuer.selfSign(
        pair.getPrivate(), CertificateOptions.forSubject("CN=Pay").withKey(pair.getPublic()));
    own.verify(pair.getPublic(), "SunEC");
    byte[] message = Pkcs7.sign(
        Credential.of(pair.getPrivate(), List.of(own)), new byte[5], Pkcs7Options.DEFAULTS);
    byte[] digest = new byte[32];
    byte[] signature =
        Ecdsa.signDigest(ExternalKey.of(pair.getPrivate(), pair.getPublic()), digest);
    System.out.println("encoding " + pair.getPrivate().getEncoded() + ", content "
        + Pkcs7.checkSignaturesOnly(message, null, Trust.of(List.of(own))).content().get().length
        + ", digest " + Ecdsa.verifyDigest(pair.getPublic(), digest, signature));
  }
}
