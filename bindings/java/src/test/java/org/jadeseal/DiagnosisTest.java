package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jadeseal.Support.bytes;
import static org.jadeseal.TestCa.PASSWORD;
import static org.jadeseal.TestCa.RECIPIENT;
import static org.jadeseal.TestCa.ROOT;
import static org.jadeseal.TestCa.SIGNER;
import static org.jadeseal.TestCa.SUB;
import static org.jadeseal.TestCa.TRUST;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cn.hutool.json.JSONArray;
import cn.hutool.json.JSONObject;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Inspection and Doctor. */
class DiagnosisTest {
  private static final PublicKey KEY = SIGNER.certificate().getPublicKey();

  @Test
  void inspectsAStoreWithoutShowingItsSecret() throws Exception {
    byte[] pfx = SIGNER.toPkcs12(PASSWORD, Protection.AES.withIterations(10));
    Inspection open = Inspection.of(pfx, PASSWORD);
    for (String form : List.of(open.toString(), open.toJson(), open.reports().toString())) {
      assertTrue(form.contains("张三🔑"), form);
      assertFalse(form.toUpperCase(Locale.ROOT).contains(Keys.toHex(SIGNER.key())));
    }
    assertEquals(new JSONArray(open.toJson()).toString(), new JSONArray(open.reports()).toString());
    assertEquals(true, Inspection.of(pfx).reports().get(0).get("locked"));
    assertThrows(GeneralSecurityException.class, () -> Inspection.of(bytes(7)));
  }

  @Test
  void explainsASignatureUnderTheEmptyId() throws Exception {
    byte[] signature = Sm2.sign(SIGNER.key(), bytes(9), bytes(0));
    Diagnosis diagnosis = Doctor.signature(KEY, bytes(9), signature, SignatureOptions.DEFAULTS);
    assertFalse(diagnosis.holds());
    Diagnosis.Finding finding = diagnosis.findings().get(0);
    assertTrue(finding.cause().contains("empty"), finding.cause());
    assertTrue(finding.fixes().get("Bouncy Castle").contains("SM2ParameterSpec"));
    assertTrue(diagnosis.toString().startsWith("FAILED: " + diagnosis.summary()));
    assertEquals(diagnosis.summary(), new JSONObject(diagnosis.toJson()).get("summary"));
    assertTrue(Doctor.signature(
        KEY, bytes(9), signature, SignatureOptions.DEFAULTS.withId(bytes(0))).holds());
  }

  @Test
  void explainsCiphertexts() throws Exception {
    byte[] ciphertext = Sm2.encrypt(KEY, bytes(9), Sm2.Layout.C1C2C3);
    assertTrue(Doctor.ciphertext(SIGNER.key(), ciphertext).holds());
    assertFalse(Doctor.ciphertext(ROOT.key(), ciphertext).holds());
    byte[] key = bytes(16);
    byte[] text = "an order of more than two blocks, in plain words".getBytes(UTF_8);
    byte[] ecb = Sm4.encrypt(Sm4.Mode.ECB, key, null, text);
    assertTrue(Doctor.sm4(Sm4.Mode.ECB, key, null, ecb).holds());
    assertTrue(Doctor.sm4(Sm4.Mode.CBC, key, key, ecb).findings().toString().contains("ECB"));
    byte[] gcm = Sm4.encryptGcm(key, bytes(12), bytes(2), text);
    assertTrue(Doctor.sm4Gcm(key, bytes(12), bytes(2), gcm).holds());
    assertFalse(Doctor.sm4Ccm(key, bytes(12), bytes(2), gcm).holds());
  }

  @Test
  void explainsCertificatesAndMessages() throws Exception {
    byte[] leaf = SIGNER.certificate().getEncoded();
    Trust trust = TRUST.withIntermediates(SUB.certificates());
    assertTrue(Doctor.certificate(leaf, trust, Trust.Purpose.SIGN).holds());
    assertFalse(Doctor.certificate(leaf, trust, Trust.Purpose.ENCRYPT).holds());
    Pkcs7Options options = Pkcs7Options.DEFAULTS.withDetached(true);
    assertTrue(Doctor.signedData(Pkcs7.sign(SIGNER, bytes(9), options), bytes(9), trust).holds());
    byte[] message = Pkcs7.sign(SIGNER, bytes(9), options.withId(bytes(0)));
    assertTrue(Doctor.signedData(message, bytes(9), trust).toString().contains("empty ID"));
    byte[] envelope = Pkcs7.encrypt(List.of(RECIPIENT.certificate()), bytes(9), options);
    assertTrue(Doctor.envelope(RECIPIENT.key(), envelope).holds());
    assertFalse(Doctor.envelope(SIGNER.key(), envelope).holds());
  }
}
