package org.ntrujca.interfaces;

import java.security.PublicKey;
import org.ntrujca.spec.NtruParameterSpec;

/** A public key. Its encoding is an X.509 SubjectPublicKeyInfo. */
public interface NtruPublicKey extends NtruKey, PublicKey {
  @Override
  NtruParameterSpec getParams();
}
