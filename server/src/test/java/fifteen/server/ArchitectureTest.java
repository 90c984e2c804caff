package fifteen.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.time.Instant;

@AnalyzeClasses(packages = "fifteen", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
  @ArchTest
  static final ArchRule importsPointOneWay =
      slices().matching("fifteen.(*).(*)..").should().beFreeOfCycles();

  @ArchTest
  static final ArchRule roomsKnowNothingOfTheWorld =
      noClasses()
          .that()
          .resideInAPackage("fifteen.server.room")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(
              "..hub..",
              "..http..",
              "..store..",
              "com.fasterxml..",
              "java.util.concurrent..",
              "java.net..",
              "java.sql..");

  @ArchTest
  static final ArchRule roomsReadNoClock =
      noClasses()
          .that()
          .resideInAPackage("fifteen.server.room")
          .should()
          .callMethod(System.class, "nanoTime")
          .orShould()
          .callMethod(System.class, "currentTimeMillis")
          .orShould()
          .callMethod(Instant.class, "now");

  @ArchTest
  static final ArchRule onlyHttpKnowsJetty =
      noClasses()
          .that()
          .resideOutsideOfPackage("fifteen.server.http.transport")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("org.eclipse.jetty..");

  @ArchTest
  static final ArchRule onlyTheStoreKnowsSql =
      noClasses()
          .that()
          .resideOutsideOfPackage("fifteen.server.store")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("java.sql..");
}
