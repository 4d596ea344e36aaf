package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/**
 * What certificates and signed messages are validated against. Each {@code with} method returns a
 * changed copy, and threads may share one.
 */
public final class Trust extends Options<Trust> {
  /** What a certified key is about to be used for. */
  public enum Purpose {
    /** The caller checks the key's usages itself. */
    ANY,
    /** Signing data. */
    SIGN,
    /** Receiving encrypted keys or data. */
    ENCRYPT,
    /** A TLS server. */
    SERVER,
    /** A TLS client. */
    CLIENT,
    /** Signing time stamps. */
    TIME_STAMP
  }

  static final Trust NOBODY = of(Collections.emptyList());

  private final List<X509Certificate> anchors;
  private List<X509Certificate> intermediates = Collections.emptyList();
  private List<X509CRL> crls = Collections.emptyList();
  private long time = UNSET;
  private List<byte[]> ids = Collections.emptyList();
  private List<String> policies = Collections.emptyList();
  private List<String> names = Collections.emptyList();
  private byte[] subject;
  private List<X509Certificate> signers = Collections.emptyList();

  interface Use<T, E extends Exception> {
    T with(Handle trust) throws E, GeneralSecurityException;
  }

  private Trust(List<X509Certificate> anchors) {
    this.anchors = anchors;
  }

  /** Trusts these certificates, whose own dates and constraints still apply. */
  public static Trust of(Collection<? extends X509Certificate> anchors) {
    return new Trust(joined(Collections.emptyList(), anchors));
  }

  /** Adds certificates that a path may go through, or that signed a message. None is trusted. */
  public Trust withIntermediates(Collection<? extends X509Certificate> more) {
    return changed(copy -> copy.intermediates = joined(intermediates, more));
  }

  /** Adds CRLs. Once there are any, they must settle the leaf's status. None is ever fetched. */
  public Trust withCrls(Collection<? extends X509CRL> more) {
    return changed(copy -> copy.crls = joined(crls, more));
  }

  /** Validates at this time, rather than that of each call. */
  public Trust withTime(Instant at) {
    return changed(copy -> copy.time = seconds(at));
  }

  /**
   * Adds one of up to 8 IDs that an SM2 signature may have. With none, it is the default ID.
   * OpenSSL 3.0 signs with the empty one.
   */
  public Trust withId(byte[] signerId) {
    byte[] id = SM2ParameterSpec.checkedCopy(signerId);
    return changed(copy -> copy.ids = joined(ids, Collections.singleton(id)));
  }

  /** Adds certificate policies, as OIDs, of which one must hold for the whole path. */
  public Trust withPolicies(Collection<String> more) {
    return changed(copy -> copy.policies = joined(policies, more));
  }

  /** Requires a leaf or signer to have this subject, such as {@code C=CN,O=Bank,CN=Pay}. */
  public Trust withSubject(String name) {
    return changed(copy -> copy.subject = name.getBytes(UTF_8));
  }

  /** Requires a leaf or signer to be for {@code DNS:host} or {@code email:box@host} too. */
  public Trust withAltName(String name) {
    return changed(copy -> copy.names = joined(names, Collections.singleton(name)));
  }

  /** Adds certificates, of which each signer of a message must be one. */
  public Trust withSigners(Collection<? extends X509Certificate> more) {
    return changed(copy -> copy.signers = joined(signers, more));
  }

  /**
   * Returns a valid path from the leaf to an anchor. Whose name the leaf bears is checked only
   * against {@link #withSubject} and {@link #withAltName}.
   *
   * @throws RejectedException if there is none
   */
  public List<X509Certificate> validate(X509Certificate leaf, Purpose purpose)
      throws GeneralSecurityException {
    return Certificates.decode(lend(trust ->
        NativePki.core().validate(trust, Certificates.der(leaf), purpose.ordinal() + 1)));
  }

  /** The native copy lasts for one call, since the collector would not see how large CRLs are. */
  <T, E extends Exception> T lend(Use<T, E> use) throws E, GeneralSecurityException {
    Handle trust = new Handle();
    try {
      NativePki.core().trust(trust, Certificates.encode(anchors),
          Certificates.encode(intermediates), Bytes.rows(crls, Certificates::der), time,
          ids.toArray(new byte[0][]));
      NativePki.core().expect(trust, Bytes.textRows(policies), Bytes.textRows(names), subject,
          Certificates.encode(signers));
      return use.with(trust);
    } finally {
      trust.clear();
    }
  }
}
