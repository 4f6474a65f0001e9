package org.ntrujca.kernel;

/** What the provider and its native kernel must agree on. */
public final class ProviderVersion {
  /** The version in the POM. */
  public static final String VERSION = "2.0.0";

  private ProviderVersion() {}
}
