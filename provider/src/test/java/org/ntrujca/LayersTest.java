package org.ntrujca;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Packages depend only on those below them. */
class LayersTest {
  private static final List<List<String>> BOTTOM_UP =
      List.of(
          List.of("ring"),
          List.of("kernel"),
          List.of("encoding"),
          List.of("scheme"),
          List.of("family"),
          List.of("interfaces", "spec", "stream"),
          List.of("jca"),
          List.of("bouncycastle", "keyfile"),
          List.of(""));

  static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/org/ntrujca/support/"))
          .importPackages("org.ntrujca");

  @Test
  void noClassUsesAHigherLayer() {
    assertThat(CLASSES.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
        .filteredOn(use -> use.getTargetClass().getPackageName().startsWith("org.ntrujca"))
        .isNotEmpty()
        .filteredOn(use -> layer(use.getTargetClass()) > layer(use.getOriginClass()))
        .extracting(Dependency::getDescription)
        .isEmpty();
  }

  @Test
  void packagesFormNoCycle() {
    SlicesRuleDefinition.slices()
        .matching("org.ntrujca.(**)")
        .should()
        .beFreeOfCycles()
        .check(CLASSES);
  }

  @Test
  void onlyEncodingsKeyFilesAndBouncyCastlesStandInsKnowAsn1() {
    ArchRuleDefinition.noClasses()
        .that()
        .resideOutsideOfPackages(
            "org.ntrujca.encoding", "org.ntrujca.keyfile", "org.ntrujca.jca.bouncycastle")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.bouncycastle.asn1..")
        .check(CLASSES);
  }

  @Test
  void onlyTheListKnowsAFamily() {
    assertThat(CLASSES.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
        .filteredOn(use -> !family(use.getTargetClass()).isEmpty())
        .filteredOn(use -> !family(use.getTargetClass()).equals(family(use.getOriginClass())))
        .extracting(use -> use.getOriginClass().getSimpleName())
        .containsOnly("Families");
  }

  @Test
  void noVariantOfSvesKnowsAnother() {
    SlicesRuleDefinition.slices()
        .matching("org.ntrujca.family.sves.(*)")
        .should()
        .notDependOnEachOther()
        .check(CLASSES);
  }

  /** The package directly below {@code family}, if the class is in one. */
  private static String family(JavaClass type) {
    return type.getPackageName().replaceFirst("org\\.ntrujca\\.family\\.(\\w+).*|.*", "$1");
  }

  private static int layer(JavaClass type) {
    String top = type.getPackageName().replaceFirst("org\\.ntrujca\\.?(?:jca\\.)?([^.]*).*", "$1");
    return BOTTOM_UP.indexOf(
        BOTTOM_UP.stream().filter(layer -> layer.contains(top)).findFirst().orElseThrow());
  }
}
