package org.jadeseal;

import static org.jadeseal.Support.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.UnrecoverableKeyException;
import java.util.List;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import org.jadeseal.KeyShare.Purpose;
import org.jadeseal.SplitRequest.Operation;
import org.junit.jupiter.api.Test;

/** A key split between a client and a server, both in this process. */
class SplitTest {
  private static final Path SAMPLES = Path.of("../../crates/api/tests/api/shares");
  private static final byte[] ORDER = Support.bytes(40);

  private KeyShare ofClient;
  private KeyShare ofServer;
  private SplitRequest first;
  private SplitExchange open;

  private byte[] server(byte[] message) throws GeneralSecurityException {
    SplitRequest request = SplitRequest.read(message);
    if (request.operation() == Operation.CONTINUE) {
      assertEquals(first.exchangeId(), request.exchangeId());
      open.receive(message);
    } else {
      first = request;
      open = SplitExchange.answer(request, ofServer);
    }
    KeyShare next = open.takeShare();
    ofServer = next == null ? ofServer : next;
    return open.outgoing();
  }

  private void newKey(Purpose purpose) throws Exception {
    SplitExchange.generate(purpose).run(this::server, share -> ofClient = share);
    assertEquals(purpose, first.purpose());
    assertNull(first.publicKey());
  }

  private byte[] sign(KeyShare share) throws Exception {
    return SplitExchange.sign(share, ORDER, SignatureOptions.DEFAULTS).run(this::server).result();
  }

  @Test
  void bouncyCastleVerifiesWhatTheSampleSharesSign() throws Exception {
    byte[] saved = Files.readAllBytes(SAMPLES.resolve("client.pem"));
    assertRefused(UnrecoverableKeyException.class, "password", () -> KeyShare.read(saved, null));
    KeyShare share = KeyShare.read(saved, "口令 one".toCharArray());
    ofServer = KeyShare.read(Files.readAllBytes(SAMPLES.resolve("server.pem")), null);
    assertEquals(List.of(KeyShare.Role.CLIENT, Purpose.SIGN, 1L, 2L),
        List.of(share.role(), share.purpose(), share.epoch(), share.revision()));
    assertTrue(ofServer.isRefreshing());
    assertEquals(Files.readString(SAMPLES.resolve("server.pem")), ofServer.toPem());

    Signature verifier = Signature.getInstance("SM3withSM2", Support.BC);
    verifier.initVerify(share.publicKey());
    verifier.update(ORDER);
    assertTrue(verifier.verify(sign(share)));
    assertEquals(share.publicKey(), first.publicKey());
    assertArrayEquals(ORDER, first.message());
    assertArrayEquals("1234567812345678".getBytes(), first.signerId());
    assertArrayEquals(
        Signatures.digest(share.publicKey(), ORDER, SignatureOptions.DEFAULTS), first.digest());
  }

  @Test
  void aRefreshRetiresTheOldShare() throws Exception {
    newKey(Purpose.SIGN);
    KeyShare old = ofClient;
    char[] password = {'w'};
    assertRefused(IllegalStateException.class, "store",
        () -> SplitExchange.refresh(old).run(this::server));
    SplitExchange.refresh(old).run(this::server, share -> ofClient = KeyShare.read(
        share.toEncryptedPem(password, Protection.SM4.withIterations(1)).getBytes(), password));
    assertTrue(Sm2.verify(old.publicKey(), ORDER, sign(ofClient)));
    assertRefused(InvalidKeyException.class, "stale", () -> sign(old));
    ofClient.destroy();
    assertRefused(IllegalStateException.class, "destroyed", () -> sign(ofClient));
  }

  @Test
  void aCiphertextOfBouncyCastleDecrypts() throws Exception {
    newKey(Purpose.DECRYPT);
    Cipher cipher = Cipher.getInstance("SM2", Support.BC);
    cipher.init(Cipher.ENCRYPT_MODE, ofClient.publicKey());
    byte[] ciphertext = cipher.doFinal(ORDER);
    PrivateKey linked = ofClient.asPrivateKey(this::server);
    assertArrayEquals(
        ORDER, SplitExchange.decrypt(ofClient, ciphertext).run(this::server).result());
    assertArrayEquals(ORDER, Sm2.decrypt(linked, ciphertext));
    ciphertext[70] ^= 1;
    assertRefused(BadPaddingException.class, "altered", () -> Sm2.decrypt(linked, ciphertext));
  }

  @Test
  void aShareStandsInForAPrivateKey() throws Exception {
    newKey(Purpose.SIGN);
    byte[] signature = Sm2.sign(ofClient.asPrivateKey(this::server), ORDER);
    assertTrue(Sm2.verify(ofClient.publicKey(), ORDER, signature));
    assertEquals(Operation.SIGN_DIGEST, first.operation());
    assertNull(first.message());
    PrivateKey cutOff = ofClient.asPrivateKey(message -> {
      throw new IOException("no route");
    });
    assertRefused(Exception.class, "no route", () -> Sm2.sign(cutOff, ORDER));
  }

  @Test
  void anExchangeServesOnce() throws Exception {
    newKey(Purpose.SIGN);
    SplitExchange exchange = SplitExchange.sign(ofClient, ORDER, SignatureOptions.DEFAULTS);
    byte[] reply = server(exchange.outgoing());
    byte[] altered = reply.clone();
    altered[altered.length - 1] ^= 1;
    assertRefused(GeneralSecurityException.class, "nonce", () -> exchange.receive(altered));
    assertRefused(GeneralSecurityException.class, "serves once", () -> exchange.receive(reply));
    assertRefused(IllegalStateException.class, "serves once", exchange::outgoing);
  }
}
