package org.ntrujca.cli.share;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ntrujca.cli.Main;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Fills the folder that its argument names, in the layout of {@code /usr/share}. */
public final class ShareFolder {
  private ShareFolder() {}

  public static void main(String[] args) throws IOException {
    Path share = Path.of(args[0]);
    CommandLine ntru = Main.parser();
    write(share.resolve("man/man1/ntru.1"), ManualPage.of(ntru));
    write(share.resolve("bash-completion/completions/ntru"), AutoComplete.bash("ntru", ntru));
    write(share.resolve("zsh/site-functions/_ntru"), ZshCompletion.of(ntru));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text.replace("\r\n", "\n"));
  }
}
