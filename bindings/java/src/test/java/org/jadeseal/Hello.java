package org.jadeseal;

import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Security;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.util.Collections;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;

/** A user's first program, which {@link JarTest} runs beside nothing but the jar. */
final class Hello {
  private Hello() {}

  public static void main(String[] arguments) throws Exception {
    Security.insertProviderAt(new JadesealProvider(), 1);
    KeyPair pair = KeyPairGenerator.getInstance("SM2").generateKeyPair();
    Cipher cipher = Cipher.getInstance("SM4/GCM/NoPadding");
    cipher.init(Cipher.ENCRYPT_MODE, KeyGenerator.getInstance("SM4").generateKey());
    byte[] message = cipher.doFinal(new byte[20000]);
    Signature signer = Signature.getInstance("SM3withSM2");
    signer.initSign(pair.getPrivate());
    signer.update(message);
    BatchVerifier batch = new BatchVerifier().add(pair.getPublic(), message, signer.sign());
    X509Certificate certificate =
        Issuer.selfSign(pair.getPrivate(), CertificateOptions.forSubject("CN=Hello"));
    Credential credential = Credential.of(pair.getPrivate(), Collections.singleton(certificate));
    byte[] signed = Pkcs7.sign(credential, message, Pkcs7Options.DEFAULTS);
    boolean own = Pkcs7.verify(signed, Trust.of(credential.certificates())).signers()
        .contains(certificate);
    try {
      Pkcs7.verify(signed, Trust.of(Collections.emptyList()));
    } catch (RejectedException e) {
      System.out.println("verified " + (own && batch.verify()[0]));
    }
  }
}
