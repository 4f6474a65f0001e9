package org.ntrujca.fuzz;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ntrujca.Ntru;
import org.ntrujca.cli.InspectCommand;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.SecretText;
import org.ntrujca.cli.io.Source;
import org.ntrujca.cli.io.Terminal;
import org.ntrujca.cli.keyfile.PrivateKeys;
import org.ntrujca.cli.keyfile.RawKey;
import org.ntrujca.spec.NtruParameterSpec;

/**
 * What the command line and the facade read: keys in every form, keystores, headers and
 * passphrases.
 */
final class KeyFiles implements Target {
  private enum Reader {
    INSPECT,
    RAW_KEY,
    PASSPHRASE,
    FACADE,
    OVERWRITE_GUARD
  }

  private static final List<Reader> READERS = List.of(Reader.values());
  private static final String VARIABLE = "PASSPHRASE";

  @Override
  public List<byte[]> seeds() throws Exception {
    List<byte[]> seeds = new ArrayList<>();
    for (byte[] file : SampleFiles.all()) {
      seeds.add(Input.of(file, READERS.indexOf(Reader.INSPECT)));
      seeds.add(Input.of(file, READERS.indexOf(Reader.OVERWRITE_GUARD)));
      if (isOpenKey(file)) {
        seeds.add(Input.of(file, READERS.indexOf(Reader.FACADE)));
      }
    }
    for (NtruParameterSpec set : Samples.SETS) {
      byte[] raw = Samples.rawPublic(set);
      seeds.add(Input.of(raw, READERS.indexOf(Reader.RAW_KEY), Samples.SETS.indexOf(set)));
    }
    byte[] hex =
        HexFormat.of()
            .formatHex(Samples.rawPublic(Samples.SETS.get(0)))
            .getBytes(StandardCharsets.US_ASCII);
    seeds.add(
        Input.of(Samples.rawPrivate(Samples.SETS.get(0)), READERS.indexOf(Reader.OVERWRITE_GUARD)));
    seeds.add(Input.of(hex, READERS.indexOf(Reader.RAW_KEY), 0));
    byte[] line = "secret\r\n".getBytes(StandardCharsets.UTF_16);
    seeds.add(Input.of(line, READERS.indexOf(Reader.PASSPHRASE)));
    return seeds;
  }

  @Override
  public boolean accepts(byte[] bytes) throws IOException, GeneralSecurityException {
    Input input = new Input(bytes);
    try {
      switch (input.choose(READERS)) {
        case INSPECT -> InspectCommand.run(host(input.rest()), VARIABLE);
        case RAW_KEY ->
            RawKey.read(
                input.choose(Samples.SETS), Source.open(host(input.rest()), Path.of("-")), null);
        case PASSPHRASE -> SecretText.firstLine(input.rest(), Math.max(0, bytes.length - 1));
        case OVERWRITE_GUARD -> PrivateKeys.areIn(Source.open(host(input.rest()), Path.of("-")));
        case FACADE -> {
          return isOpenKey(input.rest());
        }
      }
      return true;
    } catch (Failure e) {
      return false;
    }
  }

  private static boolean isOpenKey(byte[] file) throws GeneralSecurityException {
    try {
      Samples.checkUsable(Ntru.privateKey(file));
    } catch (InvalidKeySpecException e) {
      Target.refused(e);
    }
    try {
      PublicKey key = Ntru.publicKey(file);
      byte[] pem = Ntru.pem(key).getBytes(StandardCharsets.US_ASCII);
      Target.check(key.equals(Ntru.publicKey(pem)), "A key changes in PEM");
      return true;
    } catch (InvalidKeySpecException e) {
      return Target.refused(e);
    }
  }

  private static Host host(byte[] standardInput) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    return new Host(
        new ByteArrayInputStream(standardInput),
        nowhere,
        new PrintStream(nowhere, false, StandardCharsets.UTF_8),
        Map.of(),
        Map.of(VARIABLE, SampleFiles.PASSPHRASE),
        new NoTerminal());
  }

  private static final class NoTerminal implements Terminal {
    @Override
    public boolean isStandardOutput() {
      return false;
    }

    @Override
    public boolean isStandardError() {
      return false;
    }

    @Override
    public boolean isDevice(Path device) {
      return false;
    }

    @Override
    public char @Nullable [] askSecret(String prompt) {
      return null;
    }
  }
}
