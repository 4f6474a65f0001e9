package org.ntrujca.kat;

import org.ntrujca.scheme.Backend;

class JavaKernelTest extends KernelProperties {
  JavaKernelTest() {
    super(Backend.JAVA);
  }
}
