package org.ntrujca.ssh;

import com.jcraft.jsch.JSch;
import com.jcraft.jsch.KEM;
import com.jcraft.jsch.Session;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.function.BiConsumer;

/** The exchange for JSch, in its maintained edition {@code com.github.mwiede:jsch}. */
public final class NtruJsch {
  private NtruJsch() {}

  /** Makes all later sessions prefer the exchange, and run it on our KEM. */
  public static void enable() {
    enable(JSch.getConfig("kex"), JSch::setConfig);
  }

  /**
   * Does the same for one session.
   *
   * @param session a session that is yet to connect
   */
  public static void enable(Session session) {
    enable(session.getConfig("kex"), session::setConfig);
  }

  private static void enable(String exchanges, BiConsumer<String, String> setting) {
    List<String> names =
        Sntrup761.before(List.of(exchanges.split(",", -1)), name -> name, name -> name);
    setting.accept("sntrup761", Kem.class.getName());
    setting.accept("kex", String.join(",", names));
  }

  /** The class that JSch makes by name, for each exchange. Applications do not call it. */
  public static final class Kem implements KEM {
    @SuppressWarnings("NullAway.Init") // JSch calls init first.
    private Sntrup761 key;

    /** Makes no key yet. */
    public Kem() {}

    @Override
    public void init() {
      key = new Sntrup761();
    }

    @Override
    public byte[] getPublicKey() {
      return key.publicKey();
    }

    @Override
    public byte[] decapsulate(byte[] ciphertext) throws GeneralSecurityException {
      return key.decapsulate(ciphertext);
    }
  }
}
