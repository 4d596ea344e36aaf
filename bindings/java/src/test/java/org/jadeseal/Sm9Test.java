package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.hex;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.SignatureException;
import java.security.UnrecoverableKeyException;
import java.util.regex.Pattern;
import javax.crypto.BadPaddingException;
import org.junit.jupiter.api.Test;

/** SM9, with the examples of GM/T 0044.5. */
class Sm9Test {
  private static final Sm9.Identity ALICE = Sm9.Identity.of("Alice");
  private static final Sm9.Identity BOB = Sm9.Identity.of("Bob");
  private static final byte[] ORDER = "order".getBytes(UTF_8);

  /** The first value of this name among the examples. */
  private static String published(String name) throws Exception {
    String examples = Files.readString(Path.of("../../vectors/sm9-examples.json"));
    return Pattern.compile('"' + name + "\": \"(\\w+)").matcher(examples).results()
        .findFirst().orElseThrow().group(1);
  }

  @Test
  void signatures() throws Exception {
    Sm9MasterKey master = Sm9MasterKey.read(hex(published("master")), null, Sm9.Role.SIGN);
    Sm9MasterPublicKey key = master.publicKey();
    assertTrue(key.verify(ALICE, hex(published("message")), hex(published("h") + published("s")),
        Sm9.SignatureFormat.RAW));
    byte[] signature = master.issue(ALICE).sign(ORDER);
    assertTrue(key.verify(ALICE, ORDER, signature));
    assertFalse(key.verify(ALICE.withHid((byte) 0x81), ORDER, signature));
    assertRefused(SignatureException.class, "DER", () -> key.verify(ALICE, ORDER, ORDER));
    assertRefused(InvalidKeyException.class, "for signatures", () -> key.encrypt(BOB, ORDER));
  }

  @Test
  void encryptionAndEncapsulation() throws Exception {
    Sm9MasterPublicKey master = Sm9MasterPublicKey.read(hex(published("public")));
    Sm9UserKey key = Sm9UserKey.read(hex(published("key")), null, master);
    byte[] opened = key.decrypt(BOB, hex(published("ecb")), Sm9.Cipher.SM4_ECB);
    assertEquals("Chinese IBE standard", new String(opened, UTF_8));
    assertArrayEquals(hex(published("k")), key.decapsulate(BOB, hex(published("c")), 32));
    Sm9.Shared shared = master.encapsulate(BOB, 16);
    assertArrayEquals(shared.key(), key.decapsulate(BOB, shared.message(), 16));
    byte[] ciphertext = master.encrypt(BOB, ORDER, Sm9.Cipher.SM4_CFB, Sm9.Layout.DER);
    assertArrayEquals(ORDER, key.decrypt(BOB, ciphertext));
    assertRefused(BadPaddingException.class, "names SM4-CFB",
        () -> key.decrypt(BOB, ciphertext, Sm9.Cipher.XOR));
    assertRefused(GeneralSecurityException.class, "1 MiB", () -> master.encapsulate(BOB, -1));
  }

  @Test
  void keysSurviveTheirFilesUntilDestroyed() throws Exception {
    Sm9MasterKey master = Sm9MasterKey.generate(Sm9.Role.ENCRYPT);
    char[] password = "密码".toCharArray();
    byte[] locked = master.export(Sm9.KeyFormat.PEM, password, Protection.SM4.withIterations(1));
    assertRefused(UnrecoverableKeyException.class, "password",
        () -> Sm9MasterKey.read(locked, null));
    byte[] issued = Sm9MasterKey.read(locked, password).issue(BOB).export(Sm9.KeyFormat.DER);
    Sm9UserKey key = Sm9UserKey.read(issued, null);
    key.checkIdentity(BOB);
    assertRefused(InvalidKeyException.class, "another identity", () -> key.checkIdentity(ALICE));
    assertEquals(master.publicKey(), key.masterPublicKey());
    assertEquals(Sm9.Role.ENCRYPT, master.publicKey().role());
    key.destroy();
    assertRefused(IllegalStateException.class, "destroyed", () -> key.export(Sm9.KeyFormat.RAW));
  }

  @Test
  void exchange() throws Exception {
    Sm9MasterKey master = Sm9MasterKey.generate(Sm9.Role.ENCRYPT);
    Sm9Exchange.Initiator alice = new Sm9Exchange.Initiator(master.issue(ALICE), ALICE, BOB);
    Sm9Exchange.Responder bob = new Sm9Exchange.Responder(master.issue(BOB), BOB, ALICE);
    Sm9.Shared answer = bob.respond(alice.point(), 24);
    Sm9.Shared agreed = alice.finish(bob.point(), answer.message(), 24);
    bob.confirm(agreed.message());
    assertArrayEquals(answer.key(), agreed.key());
    assertRefused(GeneralSecurityException.class, "once",
        () -> alice.finishUnconfirmed(bob.point(), 24));
  }

  @Test
  void badIdentitiesAreNamed() {
    assertRefused(IllegalArgumentException.class, "empty", () -> Sm9.Identity.of(""));
    assertRefused(IllegalArgumentException.class, "8,191", () -> Sm9.Identity.of(new byte[8192]));
    assertRefused(IllegalArgumentException.class, "Unicode",
        () -> Sm9.Identity.of(String.valueOf(Character.MIN_SURROGATE)));
  }
}
