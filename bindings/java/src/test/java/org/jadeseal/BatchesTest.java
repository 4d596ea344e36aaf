package org.jadeseal;

import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.bytes;
import static org.jadeseal.Support.pair;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.KeyPair;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Batches against single calls, across the parts into which they are cut. */
class BatchesTest {
  private static final int COUNT = 300;
  private static final List<byte[]> MESSAGES =
      IntStream.rangeClosed(1, COUNT).mapToObj(Support::bytes).toList();

  @Test
  void keysOnMixedCurvesSignAndAgree() throws Exception {
    List<KeyPair> pairs = new ArrayList<>();
    for (Curve curve : Curve.values()) {
      pairs.addAll(Batches.generate(curve, COUNT / 3));
      assertEquals(curve, Keys.curve(pairs.get(pairs.size() - 1).getPrivate()));
    }
    Collections.shuffle(pairs, new Random(1));
    List<PrivateKey> keys = pairs.stream().map(KeyPair::getPrivate).toList();
    List<PublicKey> peers = pairs.stream().map(KeyPair::getPublic).toList();
    assertEquals(COUNT, Set.copyOf(keys).size());
    SignatureOptions raw = SignatureOptions.DEFAULTS.withRaw(true);
    List<byte[]> signatures = Batches.sign(keys, MESSAGES, raw);
    List<byte[]> secrets = Batches.diffieHellman(keys, peers);
    for (int i = 0; i < COUNT; i++) {
      assertTrue(Signatures.verify(peers.get(i), MESSAGES.get(i), signatures.get(i), raw));
      assertArrayEquals(Keys.diffieHellman(keys.get(i), peers.get(i)), secrets.get(i));
    }
    assertTrue(new BatchVerifier(raw).add(peers.get(0), bytes(1), signatures.get(0)).verify()[0]);
    assertRefused(IllegalArgumentException.class, "300 keys",
        () -> Batches.sign(keys, MESSAGES.subList(0, 1), raw));
  }

  @Test
  void eachCiphertextAndMessageGetsItsOwnResult() throws Exception {
    KeyPair pair = pair(BC, "sm2p256v1");
    PublicKey prepared = Keys.prepare(pair.getPublic());
    List<byte[]> ciphertexts = new ArrayList<>();
    for (int i = 0; i < COUNT; i++) {
      ciphertexts.add(Sm2.encrypt(prepared, MESSAGES.get(i), Sm2.Layout.values()[i % 7]));
      ciphertexts.get(i)[40] ^= (byte) (i % 5 == 0 ? 1 : 0);
    }
    var plain = Batches.decrypt(Collections.nCopies(COUNT, pair.getPrivate()), ciphertexts);
    List<byte[]> hashes = Batches.sm3(MESSAGES);
    MessageDigest theirs = MessageDigest.getInstance("SM3", BC);
    for (int i = 0; i < COUNT; i++) {
      assertArrayEquals(i % 5 == 0 ? null : MESSAGES.get(i), plain.get(i).orElse(null));
      assertArrayEquals(theirs.digest(MESSAGES.get(i)), hashes.get(i));
    }
  }

  @Test
  void gcmRecordsAreThoseOfSingleCalls() throws Exception {
    byte[] key = bytes(16);
    List<byte[]> ivs = new ArrayList<>();
    List<byte[]> aads = new ArrayList<>();
    List<byte[]> records = new ArrayList<>();
    for (int i = 0; i < COUNT; i++) {
      ivs.add(Arrays.copyOf(bytes(12 + i), 12));
      aads.add(i % 3 == 0 ? null : bytes(i % 20));
      records.add(bytes(i));
    }
    List<byte[]> sealed = Batches.encryptGcm(key, ivs, aads, records);
    for (int i = 0; i < records.size(); i++) {
      assertArrayEquals(
          Sm4.encryptGcm(key, ivs.get(i), aads.get(i), records.get(i)), sealed.get(i));
    }
    sealed.get(7)[0] ^= 1;
    List<Optional<byte[]>> opened = Batches.decryptGcm(key, ivs, aads, sealed);
    for (int i = 0; i < records.size(); i++) {
      assertArrayEquals(i == 7 ? null : records.get(i), opened.get(i).orElse(null));
    }
    assertEquals(Arrays.asList(true, false), Batches.decryptGcm(key, ivs, null, sealed).stream()
        .map(Optional::isPresent).limit(2).toList());
  }
}
