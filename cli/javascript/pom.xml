<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>predictorder</groupId>
    <artifactId>predict-order</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>predict-order-javascript</artifactId>
  <description>The command line's jar compiled to JavaScript, as an npm package, a playground and an extension.</description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
    <codemirror.version>5.65.19</codemirror.version>
    <outputs>${project.basedir}/../target</outputs>
    <readable>false</readable>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>predictorder</groupId>
      <artifactId>predict-order-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-tooling</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-extension-spi</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>predictorder</groupId>
      <artifactId>predict-order-cli</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>predictorder</groupId>
      <artifactId>predict-order-analyzer</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>codemirror</artifactId>
                  <version>${codemirror.version}</version>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}/webjars</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- The finished jar comes first, so that both targets run the very same classes. -->
                <java classname="predictorder.javascript.build.AnalyzerScript" fork="true" failonerror="true">
                  <classpath>
                    <pathelement location="${outputs}/predict-order.jar"/>
                    <path refid="maven.runtime.classpath"/>
                  </classpath>
                  <jvmarg line="-XX:MaxInlineLevel=5 -XX:FreqInlineSize=100 -XX:InlineSmallCode=500"/>
                  <jvmarg line="-Xms2g -Xmx4g -XX:+UseParallelGC -Dversion=${project.version} -Dreadable=${readable}"/>
                  <arg file="target/analyzer/analyzer.js"/>
                </java>
                <java classname="predictorder.javascript.build.TypeDeclarations" fork="true" failonerror="true"
                      classpathref="maven.runtime.classpath">
                  <arg file="../../docs/schemas"/>
                  <arg file="target/analyzer/reports.d.ts"/>
                </java>
                <ant antfile="src/assembly/npm.xml"/>
                <ant antfile="src/assembly/vsix.xml"/>
                <!-- The editor comes with its comments, which are a fifth of its download. Its licence is shipped. -->
                <replaceregexp match="^[ \t]*(//.*\n)?" replace="" flags="gm" encoding="UTF-8">
                  <fileset dir="target/webjars" includes="**/lib/codemirror.js,**/mode/javascript/javascript.js"/>
                </replaceregexp>
                <delete dir="${outputs}/playground"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.7.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/assembly/playground.xml</descriptor>
              </descriptors>
              <outputDirectory>${outputs}</outputDirectory>
              <finalName>playground</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
            <configuration>
              <forkCount>2</forkCount>
              <!-- The longest, SameAsJarIT, then starts first. -->
              <runOrder>reversealphabetical</runOrder>
              <argLine>${test.compiler} -XX:+UseSerialGC</argLine>
              <systemPropertyVariables>
                <jar>${outputs}/predict-order.jar</jar>
                <tgz>${outputs}/predict-order-${project.version}.tgz</tgz>
                <vsix>${outputs}/predict-order-${project.version}.vsix</vsix>
                <playground>${outputs}/playground</playground>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- See docs/performance.md. It runs here, after everything that it measures has been built. -->
    <profile>
      <id>benchmark</id>
      <activation>
        <property>
          <name>benchmark</name>
        </property>
      </activation>
      <properties>
        <skipITs>true</skipITs>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <id>benchmark</id>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${project.basedir}/..</workingDirectory>
                  <classpathScope>test</classpathScope>
                  <commandlineArgs>-cp %classpath predictorder.cli.benchmark.Benchmark ${benchmark}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
