package org.ntrujca.kat;

class JavaKernelTest extends KernelProperties {
  JavaKernelTest() {
    super(Backend.JAVA);
  }
}
