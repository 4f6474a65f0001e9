package org.ntrujca.kat;

import org.ntrujca.scheme.Backend;

class JavaConversionsTest extends ConversionsContract {
  JavaConversionsTest() {
    super(Backend.JAVA);
  }
}
