package org.ntrujca.kernels;

class JavaKernelTest extends KernelProperties {
  JavaKernelTest() {
    super(Backend.JAVA);
  }
}
