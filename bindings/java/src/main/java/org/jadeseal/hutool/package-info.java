/**
 * Classes of the same shape as Hutool's for SM2, which hold Bouncy Castle's engines and so never
 * reach a provider. Moving across is a change of imports. They need neither library.
 */
package org.jadeseal.hutool;
