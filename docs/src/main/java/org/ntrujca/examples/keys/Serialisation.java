package org.ntrujca.examples.keys;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.security.Key;

/** Reads a serialised key, and nothing else. */
public final class Serialisation {
  private Serialisation() {}

  public static Key read(InputStream source) throws IOException, ClassNotFoundException {
    ObjectInputStream in = new ObjectInputStream(source);
    in.setObjectInputFilter(
        ObjectInputFilter.Config.createFilter("maxarray=65536;maxdepth=2;org.ntrujca.jca.*;!*"));
    Key key = (Key) in.readObject();
    return key;
  }
}
