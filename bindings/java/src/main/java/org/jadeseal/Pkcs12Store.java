package org.jadeseal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyStoreException;
import java.security.KeyStoreSpi;
import java.security.PrivateKey;
import java.security.Security;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.Enumeration;
import java.util.stream.Stream;
import javax.crypto.EncryptedPrivateKeyInfo;

/**
 * KeyStores {@code PKCS12} and {@code PKCS12-SM4}, which differ in what they write. As in Bouncy
 * Castle, the store's password protects every key, and one given for an entry is not used.
 */
final class Pkcs12Store extends KeyStoreSpi {
  private static final String ITERATIONS = "keystore.pkcs12.keyPbeIterationCount";

  private final Protection protection;
  private StoreContents contents = new StoreContents();

  Pkcs12Store(Protection protection) {
    this.protection = protection;
  }

  @Override
  public synchronized void engineLoad(InputStream in, char[] password)
      throws IOException, CertificateException {
    if (in == null) {
      contents = new StoreContents();
      return;
    }
    byte[] saved = Limit.FILE.readAll(in);
    try {
      contents = Bytes.withAnyPassword(password, encoded -> StoreContents.read(saved, encoded));
    } catch (IOException | CertificateException | RuntimeException e) {
      throw e;
    } catch (Exception e) {
      // Callers tell a wrong password by this cause.
      throw new IOException(e.getMessage(), e);
    } finally {
      Bytes.wipe(saved);
    }
  }

  @Override
  public synchronized void engineStore(OutputStream out, char[] password) throws IOException {
    try {
      char[] given = password == null ? new char[0] : password;
      out.write(Bytes.withPassword(given,
          encoded -> contents.write(encoded, protection.cipher, iterations())));
    } catch (GeneralSecurityException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** The JDK's own setting, as a system or security property, or zero for our default. */
  private static int iterations() {
    String count = System.getProperty(ITERATIONS, Security.getProperty(ITERATIONS));
    return count == null ? 0 : Options.positive(Integer.parseInt(count.trim()), "iterations");
  }

  @Override
  public Key engineGetKey(String alias, char[] password) throws UnrecoverableKeyException {
    StoreContents.Entry entry = entry(alias);
    if (entry == null || entry.key == null) {
      return null;
    }
    byte[] pkcs8 = Native.EMPTY;
    try {
      pkcs8 = !entry.encrypted ? entry.key.clone() : Bytes.withAnyPassword(
          password, encoded -> NativePki.core().decryptKey(entry.key, encoded));
      return decode(pkcs8);
    } catch (GeneralSecurityException | IOException e) {
      throw (UnrecoverableKeyException) new UnrecoverableKeyException(e.getMessage()).initCause(e);
    } finally {
      Bytes.wipe(pkcs8);
    }
  }

  private static Key decode(byte[] pkcs8) throws GeneralSecurityException, IOException {
    try {
      return PrivateEcKey.decode(pkcs8);
    } catch (InvalidKeyException e) {
      // This class names an algorithm by its identifier, and reads none of the data.
      byte[] algorithm = Der.first(pkcs8).child(Der.SEQUENCE, 0).child(Der.OID, 0).encoded();
      String name = new EncryptedPrivateKeyInfo(Der.wrap(Der.SEQUENCE,
          Der.wrap(Der.SEQUENCE, algorithm), Der.wrap(Der.OCTET_STRING, new byte[1]))).getAlgName();
      return KeyFactory.getInstance(name).generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
    }
  }

  @Override
  public Certificate[] engineGetCertificateChain(String alias) {
    StoreContents.Entry entry = entry(alias);
    return entry == null || entry.key == null || entry.chain.isEmpty()
        ? null : entry.chain.toArray(new Certificate[0]);
  }

  @Override
  public Certificate engineGetCertificate(String alias) {
    StoreContents.Entry entry = entry(alias);
    return entry == null || entry.chain.isEmpty() ? null : entry.chain.get(0);
  }

  @Override
  public Date engineGetCreationDate(String alias) {
    StoreContents.Entry entry = entry(alias);
    return entry == null ? null : (Date) entry.created.clone();
  }

  @Override
  public void engineSetKeyEntry(String alias, Key key, char[] password, Certificate[] chain)
      throws KeyStoreException {
    if (!(key instanceof PrivateKey) || !"PKCS#8".equals(key.getFormat())) {
      throw new KeyStoreException("this store takes only private keys that reveal their PKCS#8");
    }
    byte[] pkcs8 = key.getEncoded();
    PublicEcKey point = StoreContents.publicKey(pkcs8);
    if (point != null && !point.isIn(chain[0])) {
      throw new KeyStoreException("the chain's first certificate is not for this key");
    }
    put(alias, pkcs8, false, chain);
  }

  @Override
  public void engineSetKeyEntry(String alias, byte[] encrypted, Certificate[] chain)
      throws KeyStoreException {
    try {
      Der info = Der.first(encrypted);
      info.child(Der.OCTET_STRING, 0);
      put(alias, info.encoded(), true, chain == null ? new Certificate[0] : chain);
    } catch (IOException e) {
      throw new KeyStoreException("the bytes are not an EncryptedPrivateKeyInfo", e);
    }
  }

  @Override
  public synchronized void engineSetCertificateEntry(String alias, Certificate certificate)
      throws KeyStoreException {
    if (engineIsKeyEntry(alias)) {
      throw new KeyStoreException("the alias is that of a key");
    }
    put(alias, null, false, certificate);
  }

  private synchronized void put(String alias, byte[] key, boolean encrypted, Certificate... chain)
      throws KeyStoreException {
    if (!Stream.of(chain).allMatch(X509Certificate.class::isInstance)) {
      throw new KeyStoreException("this store takes only X.509 certificates");
    }
    contents.entries.put(
        alias, new StoreContents.Entry(key, encrypted, Arrays.asList(chain.clone())));
  }

  @Override
  public synchronized void engineDeleteEntry(String alias) {
    contents.entries.remove(alias);
  }

  @Override
  public synchronized Enumeration<String> engineAliases() {
    return Collections.enumeration(new ArrayList<>(contents.entries.keySet()));
  }

  @Override
  public boolean engineContainsAlias(String alias) {
    return entry(alias) != null;
  }

  @Override
  public synchronized int engineSize() {
    return contents.entries.size();
  }

  @Override
  public boolean engineIsKeyEntry(String alias) {
    StoreContents.Entry entry = entry(alias);
    return entry != null && entry.key != null;
  }

  @Override
  public boolean engineIsCertificateEntry(String alias) {
    StoreContents.Entry entry = entry(alias);
    return entry != null && entry.key == null;
  }

  @Override
  public synchronized String engineGetCertificateAlias(Certificate certificate) {
    return contents.entries.keySet().stream()
        .filter(alias -> certificate.equals(engineGetCertificate(alias))).findFirst().orElse(null);
  }

  private synchronized StoreContents.Entry entry(String alias) {
    return contents.entries.get(alias);
  }
}
