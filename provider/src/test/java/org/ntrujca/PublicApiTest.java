package org.ntrujca;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.Project;

/** Compares all that a program can name with the record in {@code provider/api.txt}. */
class PublicApiTest {
  private static final Path CLASSES = Project.path("provider/target/classes");

  /** Services that exist only where the JDK has {@code javax.crypto.KEM}. */
  private static final String KEM_SERVICE = "service KEM.";

  @Test
  void theApiIsTheRecordedOne() throws IOException {
    Set<String> offered = new TreeSet<>();
    Stream.of(declarations(), services(), sets(), multipliers())
        .forEach(lines -> lines.forEach(offered::add));
    Files.write(Project.path("provider/target/api.txt"), offered);
    Set<String> recorded = new TreeSet<>(Files.readAllLines(Project.path("provider/api.txt")));
    recorded.removeIf(line -> line.startsWith(KEM_SERVICE) && !hasKem());

    assertThat(recorded).as("a release offered these, so they must stay").isSubsetOf(offered);
    assertThat(offered)
        .as(
            "additions stay for ever: if they are meant, copy provider/target/api.txt over the record")
        .isSubsetOf(recorded);
  }

  private static boolean hasKem() {
    return Object.class.getResource("/javax/crypto/KEM.class") != null;
  }

  private static Stream<String> declarations() {
    Set<String> exported =
        ModuleFinder.of(CLASSES).find("org.ntrujca").orElseThrow().descriptor().exports().stream()
            .filter(export -> !export.isQualified())
            .map(ModuleDescriptor.Exports::source)
            .collect(Collectors.toSet());
    return new ClassFileImporter()
        .importPath(CLASSES).stream()
            .filter(type -> exported.contains(type.getPackageName()))
            .map(JavaClass::reflect)
            .filter(type -> isVisible(type.getModifiers()))
            .flatMap(PublicApiTest::declarationsOf);
  }

  private static Stream<String> declarationsOf(Class<?> type) {
    Stream<String> supertypes =
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
            .map(supertype -> "extends " + supertype.getName());
    Stream<String> members =
        Stream.<Member[]>of(
                type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
            .flatMap(Arrays::stream)
            .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
            .map(member -> signature(member).replace(type.getName() + ".", ""));
    return Stream.concat(Stream.of(type.toGenericString()), Stream.concat(supertypes, members))
        .map(line -> type.getSimpleName() + ": " + line.replace("synchronized ", ""));
  }

  private static String signature(Member member) {
    if (member instanceof Field field) {
      return field.toGenericString();
    }
    return member instanceof Method method
        ? method.toGenericString()
        : ((Constructor<?>) member).toGenericString();
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  /** Names and aliases, without the classes behind them. */
  private static Stream<String> services() {
    return new NtruProvider()
        .stringPropertyNames().stream()
            .filter(key -> !key.contains(" "))
            .map(key -> "service " + key.replace("Alg.Alias.", ""));
  }

  private static Stream<String> sets() {
    return NtruParameterSpec.values().stream().map(set -> "set " + set.getName());
  }

  private static Stream<String> multipliers() {
    return MultiplierChoice.names().stream()
        .filter(name -> !name.equals("auto"))
        .map(name -> "multiplier " + name);
  }
}
