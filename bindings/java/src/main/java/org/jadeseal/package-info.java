/**
 * SM2, SM3 and SM4, with P-256 and secp256k1.
 *
 * <p>{@link org.jadeseal.JadesealProvider} offers them through the JCA. The other public classes
 * are a plain API that needs no provider, and so also works where unsigned providers are refused.
 * If the native library cannot be loaded, any call throws a {@link java.security.ProviderException}
 * that says why.
 */
package org.jadeseal;
