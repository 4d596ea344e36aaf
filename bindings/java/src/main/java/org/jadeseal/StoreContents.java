package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The entries of a PKCS#12 store, and the way between them and its bags. */
final class StoreContents {
  /** A key with its chain, or with no key one trusted certificate. */
  static final class Entry {
    final Date created = new Date();
    /** PKCS#8, or null. */
    final byte[] key;
    /** Whether the key is under a password other than the store's. */
    final boolean encrypted;
    final List<Certificate> chain;

    Entry(byte[] key, boolean encrypted, List<Certificate> chain) {
      this.key = key;
      this.encrypted = encrypted;
      this.chain = chain;
    }
  }

  final Map<String, Entry> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  /** Bags of other kinds, such as secret keys, which are written back as they came. */
  private final List<byte[]> others = new ArrayList<>();

  static StoreContents read(byte[] saved, byte[] password)
      throws IOException, GeneralSecurityException {
    StoreContents contents = new StoreContents();
    List<SafeBag> keys = new ArrayList<>();
    Map<SafeBag, X509Certificate> certificates = new LinkedHashMap<>();
    for (byte[] encoded : NativePki.core().readBags(saved, password)) {
      SafeBag bag = new SafeBag(encoded);
      if (bag.is(SafeBag.KEY) || bag.is(SafeBag.ENCRYPTED_KEY)) {
        keys.add(bag);
      } else if (bag.is(SafeBag.CERTIFICATE)) {
        certificates.put(bag, bag.certificate());
      } else {
        contents.others.add(bag.encoded);
      }
    }
    Set<Certificate> chained = new HashSet<>();
    for (SafeBag key : keys) {
      chained.addAll(contents.addKey(key, password, certificates).chain);
    }
    // A key's CA is not trusted for being in its chain.
    certificates.forEach((bag, certificate) -> {
      if (bag.trusted || !chained.contains(certificate)) {
        contents.add(bag.name, new Entry(null, false, Collections.singletonList(certificate)));
      }
    });
    return contents;
  }

  byte[] write(byte[] password, int cipher, int iterations) throws GeneralSecurityException {
    List<byte[]> bags = new ArrayList<>();
    Set<Certificate> issuers = new LinkedHashSet<>();
    for (Map.Entry<String, Entry> named : entries.entrySet()) {
      String alias = named.getKey();
      Entry entry = named.getValue();
      if (entry.key == null) {
        bags.add(SafeBag.ofTrusted(entry.chain.get(0), alias));
        continue;
      }
      byte[] keyId = Sm3.hash(alias.getBytes(UTF_8));
      bags.add(SafeBag.ofKey(entry.encrypted ? entry.key
          : NativePki.core().encryptKey(entry.key, password, cipher, iterations), alias, keyId));
      entry.chain.stream().limit(1).forEach(leaf -> bags.add(SafeBag.ofLeaf(leaf, alias, keyId)));
      entry.chain.stream().skip(1).forEach(issuers::add);
    }
    issuers.forEach(issuer -> bags.add(SafeBag.ofIssuer(issuer)));
    bags.addAll(others);
    return NativePki.core().writeBags(bags.toArray(new byte[0][]), password, cipher, iterations);
  }

  /** A missing name is a number, as in the JDK, and a repeated one gets a number after it. */
  private void add(String name, Entry entry) {
    String alias = name;
    for (int number = 1; alias == null || entries.containsKey(alias); number++) {
      alias = name == null ? String.valueOf(number) : name + " " + (number + 1);
    }
    entries.put(alias, entry);
  }

  private Entry addKey(SafeBag bag, byte[] password, Map<SafeBag, X509Certificate> certificates)
      throws GeneralSecurityException {
    byte[] key = bag.value.encoded();
    boolean encrypted = bag.is(SafeBag.ENCRYPTED_KEY);
    try {
      key = encrypted ? NativePki.core().decryptKey(key, password) : key;
      encrypted = false;
    } catch (UnrecoverableKeyException e) {
      // The JDK lets a key have its own password, which getKey will bring.
    }
    List<Certificate> chain = new ArrayList<>();
    X509Certificate next = leaf(bag, encrypted ? null : key, certificates);
    while (next != null && !chain.contains(next)) {
      chain.add(next);
      next = issuer(next, certificates.values());
    }
    Entry entry = new Entry(key, encrypted, chain);
    add(bag.name, entry);
    return entry;
  }

  /** Pairs by the key's ID, or else by its public key, or else by its name. */
  private static X509Certificate leaf(
      SafeBag key, byte[] pkcs8, Map<SafeBag, X509Certificate> certificates) {
    PublicEcKey point = publicKey(pkcs8);
    Stream<Predicate<SafeBag>> tests = Stream.of(
        bag -> key.keyId != null && Arrays.equals(key.keyId, bag.keyId),
        bag -> point != null,
        bag -> key.name != null && key.name.equalsIgnoreCase(bag.name));
    return tests.flatMap(test -> certificates.keySet().stream().filter(test))
        .map(certificates::get).filter(leaf -> point == null || point.isIn(leaf)).findFirst()
        .orElse(null);
  }

  /** Null unless the key is on one of our curves. */
  static PublicEcKey publicKey(byte[] pkcs8) {
    try {
      PrivateEcKey key = PrivateEcKey.decode(Bytes.orEmpty(pkcs8));
      key.destroy();
      return key.publicKey;
    } catch (InvalidKeyException e) {
      return null;
    }
  }

  /** Of several with the issuer's name, as after a CA's new key, the one that signed is taken. */
  private static X509Certificate issuer(X509Certificate below, Collection<X509Certificate> all) {
    List<X509Certificate> named = all.stream().distinct()
        .filter(other -> other.getSubjectX500Principal().equals(below.getIssuerX500Principal()))
        .collect(Collectors.toList());
    return named.stream().limit(named.size() > 1 ? 8 : 0).filter(other -> signed(other, below))
        .findFirst().orElse(named.isEmpty() ? null : named.get(0));
  }

  private static boolean signed(X509Certificate issuer, X509Certificate below) {
    try {
      below.verify(issuer.getPublicKey());
      return true;
    } catch (GeneralSecurityException e) {
      return false;
    }
  }
}
