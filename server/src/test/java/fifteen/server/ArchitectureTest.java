package fifteen.server;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.lang.reflect.AccessibleObject;
import java.time.Instant;

@AnalyzeClasses(packages = "fifteen", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
  private static final String[] RULES = {"fifteen.server.race", "fifteen.server.room"};

  @ArchTest
  static final ArchRule importsPointOneWay =
      slices().matching("fifteen.(*).(*)..").should().beFreeOfCycles();

  @ArchTest
  static final ArchRule racesAndRoomsKnowNothingOfTheWorld =
      noClasses()
          .that()
          .resideInAnyPackage(RULES)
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
  static final ArchRule racesKnowNoMessageAndNoStoredForm =
      noClasses()
          .that()
          .resideInAPackage("fifteen.server.race")
          .should()
          .dependOnClassesThat(
              resideInAPackage("..room").or(nameMatching(".*(Message|View|RaceRecord).*")));

  @ArchTest
  static final ArchRule racesAndRoomsReadNoClock =
      noClasses()
          .that()
          .resideInAnyPackage(RULES)
          .should()
          .callMethod(System.class, "nanoTime")
          .orShould()
          .callMethod(System.class, "currentTimeMillis")
          .orShould()
          .callMethod(Instant.class, "now");

  @ArchTest
  static final ArchRule onlyTheTransportKnowsJetty =
      noClasses()
          .that()
          .resideOutsideOfPackage("fifteen.server.http.transport")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("org.eclipse.jetty..");

  @ArchTest
  static final ArchRule theServerUsesNoReflection =
      noClasses()
          .that()
          .resideInAPackage("fifteen.server..")
          .should()
          .dependOnClassesThat()
          .areAssignableTo(AccessibleObject.class);

  @ArchTest
  static final ArchRule onlyTheStoreKnowsSql =
      noClasses()
          .that()
          .resideOutsideOfPackage("fifteen.server.store..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("java.sql..", "org.jdbi..");
}
