<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ntrujca</groupId>
    <artifactId>ntru-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>ntru-kat</artifactId>
  <description>Known answers, live peers and frozen formats, on every multiplier</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <test.jit.level>4</test.jit.level>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ntrujca</groupId>
      <artifactId>ntru-provider</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ntrujca</groupId>
      <artifactId>ntru-kernel-tests</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ntrujca</groupId>
      <artifactId>ntru-test-support</artifactId>
    </dependency>
    <dependency>
      <groupId>net.sf.ntru</groupId>
      <artifactId>ntru</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The last Bouncy Castle with NTRUEncrypt, for a class loader of its own. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>legacy-peer</id>
            <phase>process-test-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.bouncycastle</groupId>
                  <artifactId>bcprov-jdk18on</artifactId>
                  <version>1.81</version>
                  <destFileName>bcprov-1.81.jar</destFileName>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
