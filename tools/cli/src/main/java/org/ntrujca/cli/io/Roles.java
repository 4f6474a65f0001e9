package org.ntrujca.cli.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ntrujca.cli.io.Endpoint.Kind;

/** The files of one run, which it names before it opens them. One file may not spoil two roles. */
public final class Roles {
  private record Input(Endpoint file, String role, boolean mayBeReplaced) {}

  private final Host host;
  private final List<Input> inputs = new ArrayList<>();

  public Roles(Host host) {
    this.host = host;
  }

  /** An input that must outlast the run, such as "the key file". Null if it was not given. */
  public Roles reads(@Nullable Path path, String role) throws IOException {
    return path == null ? this : add(new Input(Endpoint.input(host, path), role, false));
  }

  /** An input whose place the finished output may take. */
  public Roles transforms(Path path, String role) throws IOException {
    return add(new Input(Endpoint.input(host, path), role, true));
  }

  /** Withdraws the consent of {@link #transforms}, if the output would say less than the input. */
  public void keepsInput(String role) {
    inputs.replaceAll(
        input -> input.mayBeReplaced() ? new Input(input.file(), role, false) : input);
  }

  /** The output, if it would harm no other role. */
  public Endpoint writes(Path path) throws IOException {
    Endpoint output = Endpoint.output(host, path);
    output.requireOpenFor(Descriptors.Use.WRITING);
    if (output.kind() == Kind.DEVICE || output.kind() == Kind.SOCKET) {
      return output; // What is written to these is not what is read from them.
    }
    for (Input input : inputs) {
      if (output.isSameAs(input.file()) && !(input.mayBeReplaced() && output.isReplaceable())) {
        throw taken(output, input.role());
      }
    }
    for (int descriptor : List.of(Descriptors.OUTPUT, Descriptors.ERROR)) {
      Endpoint stream = Endpoint.of(host, descriptor);
      if (output.isReplaceable() && output.isSameAs(stream)) {
        throw taken(output, "also " + stream);
      }
    }
    return output;
  }

  private Roles add(Input next) throws IOException {
    Endpoint file = next.file();
    file.requireOpenFor(Descriptors.Use.READING);
    for (Input earlier : inputs) {
      // The second reader would find it empty, and might encrypt nothing with success.
      if (file.isSameAs(earlier.file()) && !opensAfresh(file) && !opensAfresh(earlier.file())) {
        throw Failure.usage(
            "%s cannot serve twice, as %s and as %s; name a file for one of them"
                .formatted(file, earlier.role(), next.role()));
      }
    }
    inputs.add(next);
    return this;
  }

  private static boolean opensAfresh(Endpoint file) {
    return !file.isDescriptor() && file.kind() != Kind.PIPE;
  }

  private static Failure taken(Endpoint output, String role) {
    return new Failure(output + " is " + role + "; choose another output file");
  }
}
