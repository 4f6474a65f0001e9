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

  <artifactId>ntru-avx2</artifactId>
  <description>The optional native kernel, for Linux and Windows on x86-64 with AVX2</description>

  <properties>
    <jni.headers>${project.build.directory}/jni-headers</jni.headers>
    <c.compiler>/usr/bin/gcc</c.compiler>
    <c.windows.compiler>/usr/bin/x86_64-w64-mingw32-gcc</c.windows.compiler>
    <c.phase>compile</c.phase>
    <c.warnings>-Wall -Wextra</c.warnings>
    <!-- Freestanding, and with nothing that would call into a C library. -->
    <c.flags>-std=c11 -O3 -fPIC -fvisibility=hidden -ffreestanding -fbuiltin -fno-tree-loop-distribute-patterns -fno-strict-aliasing -fno-stack-protector -U_FORTIFY_SOURCE -fstack-clash-protection</c.flags>
    <!-- Exactly the features that baseline/cpu.c requires. -->
    <c.features>-mavx2 -mbmi -mbmi2 -mpopcnt -mpclmul -mtune=skylake</c.features>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ntrujca</groupId>
      <artifactId>ntru-provider</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ntrujca</groupId>
      <artifactId>ntru-test-support</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>-h</arg>
            <arg>${jni.headers}</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Checked JNI aborts on a misuse that the JVM would otherwise trust. -->
          <argLine>${test.jvm} -Xcheck:jni</argLine>
          <systemPropertyVariables>
            <c.options>${c.flags} ${c.features}</c.options>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
      <!-- Puts the C files into the source jar. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>src/main/c</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <!-- This module has no API, and its pages say so. -->
          <sourceFileIncludes>
            <include>**/*-info.java</include>
            <include>**/Avx2Loader.java</include>
          </sourceFileIncludes>
          <doclint>all,-missing</doclint>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Elsewhere, or with -DskipNative, the jar has no library and its loader says so. -->
    <profile>
      <id>library</id>
      <activation>
        <os>
          <name>Linux</name>
          <arch>amd64</arch>
        </os>
        <file>
          <exists>${c.compiler}</exists>
        </file>
        <property>
          <name>!skipNative</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>native-maven-plugin</artifactId>
            <version>1.0-M1</version>
            <configuration>
              <compilerExecutable>${c.compiler}</compilerExecutable>
              <jdkIncludePath>${java.home}/include</jdkIncludePath>
              <javahOS>linux</javahOS>
              <numberOfConcurrentCompilation>2</numberOfConcurrentCompilation>
              <compilerStartOptions>
                <option>${c.flags} ${c.warnings}</option>
              </compilerStartOptions>
            </configuration>
            <executions>
              <!-- What runs before the CPU is known to have AVX2. -->
              <execution>
                <id>compile-baseline</id>
                <phase>${c.phase}</phase>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <compilerEndOptions>
                    <option>-march=x86-64 -DLIBRARY_VERSION=${project.version}</option>
                  </compilerEndOptions>
                  <sources>
                    <source>
                      <directory>${project.basedir}/src/main/c</directory>
                      <includes>
                        <include>baseline/*.c</include>
                      </includes>
                    </source>
                    <source>
                      <directory>${jni.headers}</directory>
                    </source>
                  </sources>
                </configuration>
              </execution>
              <!-- Object files share one folder, so no two C files may have the same name. -->
              <execution>
                <id>compile-avx2</id>
                <phase>${c.phase}</phase>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <compilerEndOptions>
                    <option>-march=x86-64 ${c.features}</option>
                  </compilerEndOptions>
                  <sources>
                    <source>
                      <directory>${project.basedir}/src/main/c</directory>
                      <includes>
                        <include>**/*.c</include>
                      </includes>
                      <excludes>
                        <exclude>baseline/*.c</exclude>
                      </excludes>
                    </source>
                    <source>
                      <directory>${jni.headers}</directory>
                    </source>
                  </sources>
                </configuration>
              </execution>
              <execution>
                <id>link</id>
                <phase>${c.phase}</phase>
                <goals>
                  <goal>link</goal>
                </goals>
                <configuration>
                  <linkerExecutable>/bin/sh</linkerExecutable>
                  <linkerStartOptions>
                    <option>link-sorted.sh ${c.compiler}</option>
                    <option>-shared -nostdlib -Wl,--no-undefined,-z,noexecstack,-z,relro,-z,now</option>
                  </linkerStartOptions>
                  <linkerOutputDirectory>${project.build.outputDirectory}/org/ntrujca/avx2</linkerOutputDirectory>
                  <linkerFinalName>libntru-linux-x86-64</linkerFinalName>
                  <linkerFinalNameExt>so</linkerFinalNameExt>
                  <attach>false</attach>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>windows-library</id>
      <activation>
        <os>
          <name>Linux</name>
        </os>
        <file>
          <exists>${c.windows.compiler}</exists>
        </file>
        <property>
          <name>!skipNative</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>/bin/sh</executable>
                  <commandlineArgs>build-windows.sh</commandlineArgs>
                  <environmentVariables>
                    <COMPILER>${c.windows.compiler}</COMPILER>
                    <OPTIONS>${c.flags} ${c.warnings} -DLIBRARY_VERSION=${project.version}</OPTIONS>
                    <FEATURES>${c.features}</FEATURES>
                    <JDK>${java.home}</JDK>
                    <DLL>target/classes/org/ntrujca/avx2/libntru-windows-x86-64.dll</DLL>
                  </environmentVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- jni.h includes stdio.h, which gcc can be installed without. -->
    <profile>
      <id>no-c-headers</id>
      <activation>
        <file>
          <missing>/usr/include/stdio.h</missing>
        </file>
      </activation>
      <properties>
        <c.phase>none</c.phase>
      </properties>
    </profile>
    <!-- Only here, so that a newer compiler's new warning cannot stop a user's build. -->
    <profile>
      <id>lint</id>
      <properties>
        <c.warnings>-Wall -Wextra -Werror</c.warnings>
      </properties>
    </profile>
  </profiles>
</project>
