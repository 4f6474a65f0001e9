package org.ntrujca.kernels;

class JavaConversionsTest extends ConversionsContract {
  JavaConversionsTest() {
    super(Backend.JAVA.kernel());
  }
}
