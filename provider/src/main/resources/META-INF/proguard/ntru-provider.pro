# Rules for R8 and ProGuard.

# The nullness annotations are needed only to compile.
-dontwarn org.jspecify.annotations.**

# ProGuard does not know that these methods take any types.
-dontwarn java.lang.invoke.VarHandle

# Found by name: in java.security, and by ServiceLoader.
-keep class org.ntrujca.NtruProvider { public <init>(); }
-keep interface org.ntrujca.kernel.KernelLoader

# Bouncy Castle's provider makes this class by its name.
-keepclassmembers class org.ntrujca.jca.bouncycastle.Parsers { public <init>(); }

# It names classes that an old bcprov lacks, and is not used with one.
-dontwarn org.ntrujca.jca.bouncycastle.Kdf*

# The JDK lists an enum's constants by reflection.
-keepclassmembers enum org.ntrujca.** {
  public static **[] values();
  public static ** valueOf(java.lang.String);
}

# From JDK 22 on this implements AsymmetricKey, which a shrinker given JDK 17 cannot see.
-keepclassmembers class * implements org.ntrujca.interfaces.NtruKey { *** getParams(); }

# The names of this class and its fields are the format of a serialised key.
-keep class org.ntrujca.jca.SerializedKey { <fields>; }
-keepclassmembers class org.ntrujca.** {
  static final long serialVersionUID;
  java.lang.Object writeReplace();
  java.lang.Object readResolve();
  void readObject(java.io.ObjectInputStream);
}
