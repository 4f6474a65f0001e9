package org.ntrujca.kat;

class JavaConversionsTest extends ConversionsContract {
  JavaConversionsTest() {
    super(Backend.JAVA);
  }
}
