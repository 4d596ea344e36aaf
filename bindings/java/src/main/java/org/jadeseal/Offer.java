package org.jadeseal;

import java.security.Provider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** One of the provider's services. Its class is not public, so the JCA cannot make it by name. */
final class Offer extends Provider.Service {
  /** Who gets the service. */
  enum Audience {
    /** An SM algorithm. */
    EVERYONE,
    /** Other providers have the name too, and {@link Lookup} divides the work. */
    SHARED,
    /** The JDK's own stays the default. */
    BY_NAME
  }

  final Audience audience;
  private final Scheme scheme;
  private final Function<Lookup, Object> factory;
  private final Lookup lookup;

  /** The first name is the algorithm's own. The scheme, if any, limits the keys that it takes. */
  Offer(Provider provider, String type, Audience audience, Scheme scheme,
      Function<Lookup, Object> factory, String... names) {
    super(provider, type, names[0], provider.getClass().getName(), aliases(names), null);
    this.audience = audience;
    this.scheme = scheme;
    this.factory = factory;
    this.lookup = new Lookup(names[0], true);
  }

  /** The same service, for one request. */
  Offer(Offer offer, Lookup lookup) {
    super(offer.getProvider(), offer.getType(), offer.getAlgorithm(), offer.getClassName(),
        null, null);
    this.audience = offer.audience;
    this.scheme = offer.scheme;
    this.factory = offer.factory;
    this.lookup = lookup;
  }

  private static List<String> aliases(String[] names) {
    List<String> aliases = new ArrayList<>(Arrays.asList(names).subList(1, names.length));
    for (String name : names) {
      if (Character.isDigit(name.charAt(0))) {
        aliases.add("OID." + name);
      }
    }
    return aliases;
  }

  @Override
  public Object newInstance(Object parameter) {
    return factory.apply(lookup);
  }

  @Override
  public boolean supportsParameter(Object key) {
    return scheme == null || scheme.mayTake(key);
  }
}
