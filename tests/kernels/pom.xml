<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ntrujca</groupId>
    <artifactId>ntru-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ntru-kernel-tests</artifactId>
  <description>What every kernel and multiplier must meet, alone and under each scheme</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <test.jit.level>4</test.jit.level>
  </properties>

  <!-- src/main is shared with kat. It needs the provider, whose own tests need tests/support. -->
  <dependencies>
    <dependency>
      <groupId>org.ntrujca</groupId>
      <artifactId>ntru-provider</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ntrujca</groupId>
      <artifactId>ntru-avx2</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.ntrujca</groupId>
      <artifactId>ntru-test-support</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-params</artifactId>
    </dependency>
  </dependencies>
</project>
