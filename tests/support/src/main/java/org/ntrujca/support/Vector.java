package org.ntrujca.support;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/**
 * One record of a known-answer file.
 *
 * @param set the file's name without its extension
 */
public record Vector(String set, Map<String, String> fields) {
  public boolean has(String field) {
    return fields.containsKey(field);
  }

  public String text(String field) {
    String value = fields.get(field);
    if (value == null) {
      throw new IllegalArgumentException(this + " has no field " + field);
    }
    return value;
  }

  public byte[] bytes(String field) {
    return HexFormat.of().parseHex(text(field));
  }

  /** The same record under another name for its set. */
  public Vector renamed(String name) {
    return new Vector(name, fields);
  }

  /** The same record with a field added or replaced. */
  public Vector with(String field, String value) {
    Map<String, String> changed = new HashMap<>(fields);
    changed.put(field, value);
    return new Vector(set, changed);
  }

  /** Whether the record must be accepted. One without a verdict must. */
  public boolean isValid() {
    return fields.getOrDefault("result", "valid").equals("valid");
  }

  @Override
  public String toString() {
    return set + " #" + fields.get("count");
  }
}
