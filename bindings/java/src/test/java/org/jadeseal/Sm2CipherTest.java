package org.jadeseal;

import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.OURS;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.bytes;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.security.KeyPair;
import java.security.Provider;
import java.util.List;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** SM2 encryption. */
class Sm2CipherTest {
  private final KeyPair pair = Keys.generate(Curve.SM2);

  private Cipher cipher(String name, Provider provider, int operation) throws Exception {
    Cipher cipher = Cipher.getInstance(name, provider);
    cipher.init(operation, BaseCipher.encrypts(operation) ? pair.getPublic() : pair.getPrivate());
    return cipher;
  }

  @ParameterizedTest
  @ValueSource(strings = {"SM2", "SM2withSM3", "SM2/NONE/NoPadding", "SM2/C1C3C2/NoPadding"})
  void crossesBothWays(String name) throws Exception {
    for (Provider from : List.of(OURS, BC)) {
      Cipher sender = cipher(name, from, Cipher.ENCRYPT_MODE);
      Cipher receiver = cipher(name, from == OURS ? BC : OURS, Cipher.DECRYPT_MODE);
      for (int length : new int[] {2, 33, 300, 70000}) {
        sender.update(bytes(length), 0, 1);
        assertArrayEquals(
            bytes(length), receiver.doFinal(sender.doFinal(bytes(length), 1, length - 1)));
      }
    }
  }

  @Test
  void theDerFormHoldsWhatBouncyCastleDecrypts() throws Exception {
    var fields = ASN1Sequence.getInstance(
        cipher("SM2/DER/NoPadding", OURS, Cipher.ENCRYPT_MODE).doFinal(bytes(200)));
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    joined.write(4);
    for (int i : new int[] {0, 1}) {
      BigInteger coordinate = ((ASN1Integer) fields.getObjectAt(i)).getValue();
      joined.write(BigIntegers.asUnsignedByteArray(32, coordinate));
    }
    for (int i : new int[] {3, 2}) {
      joined.write(((ASN1OctetString) fields.getObjectAt(i)).getOctets());
    }
    assertArrayEquals(
        bytes(200), cipher("SM2", BC, Cipher.DECRYPT_MODE).doFinal(joined.toByteArray()));
  }

  @ParameterizedTest
  @EnumSource(Sm2.Layout.class)
  void everyFormReadsEveryLayout(Sm2.Layout layout) throws Exception {
    byte[] ciphertext = Sm2.encrypt(pair.getPublic(), bytes(40), layout);
    assertArrayEquals(bytes(40), Sm2.decrypt(pair.getPrivate(), ciphertext));
    for (String name : List.of("SM2", "SM2/C1C3C2/NoPadding", "SM2/DER/NoPadding")) {
      assertArrayEquals(bytes(40), cipher(name, OURS, Cipher.DECRYPT_MODE).doFinal(ciphertext));
    }
    assertEquals(layout.name().startsWith("COMPRESSED_"), ciphertext.length == 40 + 65);
    if (layout.name().startsWith("BARE_")) {
      String name = layout == Sm2.Layout.BARE_C1C2C3 ? "SM2" : "SM2/C1C3C2/NoPadding";
      Cipher theirs = cipher(name, BC, Cipher.DECRYPT_MODE);
      theirs.update(new byte[] {4});
      assertArrayEquals(bytes(40), theirs.doFinal(ciphertext));
    }
  }

  @Test
  void recoversFromRefusals() throws Exception {
    Cipher sender = cipher("SM2", OURS, Cipher.ENCRYPT_MODE);
    assertRefused(IllegalBlockSizeException.class, "empty", sender::doFinal);
    byte[] ciphertext = sender.doFinal(bytes(40));
    Cipher receiver = cipher("SM2", OURS, Cipher.DECRYPT_MODE);
    assertRefused(BadPaddingException.class, "altered", () -> receiver.doFinal(ciphertext, 0, 136));
    assertRefused(BadPaddingException.class, "short", () -> receiver.doFinal(ciphertext, 0, 20));
    receiver.update(ciphertext);
    assertThrows(ShortBufferException.class, () -> receiver.doFinal(new byte[39], 0));
    byte[] exact = new byte[40];
    assertEquals(40, receiver.doFinal(exact, 0));
    assertArrayEquals(bytes(40), exact);
  }

  @Test
  void wrapsKeys() throws Exception {
    SecretKey key = KeyGenerator.getInstance("SM4", OURS).generateKey();
    byte[] wrapped = cipher("SM2", OURS, Cipher.WRAP_MODE).wrap(key);
    assertArrayEquals(key.getEncoded(), cipher("SM2", BC, Cipher.DECRYPT_MODE).doFinal(wrapped));
    Cipher unwrapper = cipher("SM2", OURS, Cipher.UNWRAP_MODE);
    assertEquals(key, unwrapper.unwrap(wrapped, "SM4", Cipher.SECRET_KEY));
    wrapped = cipher("SM2", OURS, Cipher.WRAP_MODE).wrap(pair.getPrivate());
    assertEquals(pair.getPrivate(), unwrapper.unwrap(wrapped, "EC", Cipher.PRIVATE_KEY));
  }
}
