package org.ntrujca.scheme;

/** A set whose keys are an {@link EncryptionKey} and a {@link DecryptionKey}. */
public non-sealed interface CipherSet extends ParameterSet {}
