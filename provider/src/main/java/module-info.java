/** NTRUEncrypt, the NTRU KEM and NTRU Prime for the Java Cryptography Architecture. */
@SuppressWarnings("module") // The native module is optional, and is built after this one.
module org.ntrujca {
  requires static org.jspecify; // Not transitive, or every user's compiler would demand it.
  requires org.bouncycastle.provider;

  exports org.ntrujca;
  exports org.ntrujca.interfaces;
  exports org.ntrujca.spec;
  exports org.ntrujca.jca.bouncycastle to
      java.base; // It makes the key factory that we lend to Bouncy Castle.
  exports org.ntrujca.kernel to
      org.ntrujca.avx2;
  exports org.ntrujca.kernel.portable to
      org.ntrujca.avx2;
  exports org.ntrujca.ring to
      org.ntrujca.avx2;

  uses org.ntrujca.kernel.KernelLoader;

  provides java.security.Provider with
      org.ntrujca.NtruProvider;
}
