/** The native kernel of the NTRU provider. Its presence turns it on; it has no API. */
@SuppressWarnings("module") // The name ends in a digit because the instruction set's does.
module org.ntrujca.avx2 {
  requires static org.jspecify;
  requires org.ntrujca;

  provides org.ntrujca.kernel.KernelLoader with
      org.ntrujca.avx2.Avx2Loader;
}
