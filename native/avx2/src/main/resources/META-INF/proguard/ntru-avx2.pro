# Rules for R8 and ProGuard.

# Found by ServiceLoader. It finds the library in its own package.
-keep class org.ntrujca.avx2.Avx2Loader { public <init>(); }

# The library names these classes and methods.
-keepclasseswithmembers class org.ntrujca.avx2.* { native <methods>; }
