<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>fifteen</groupId>
    <artifactId>fifteen-race</artifactId>
    <version>${revision}</version>
  </parent>
  <artifactId>web-client</artifactId>
  <description>The browser client, built by npm into a jar that holds it under web/.</description>

  <properties>
    <!-- -Dquick keeps the client that was built last. -->
    <quick>false</quick>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>npm</executable>
          <skip>${quick}</skip>
        </configuration>
        <executions>
          <execution>
            <id>install-packages</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>install --no-save --no-audit --no-fund</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>build-client</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>run --silent build -- --logLevel warn</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
