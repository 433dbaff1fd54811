<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>predictorder</groupId>
    <artifactId>predict-order</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>predict-order-analyzer</artifactId>

  <properties>
    <!-- These tests are long. The limits are the launcher's, which keep the optimizing compiler brief. -->
    <test.compiler>-XX:MaxInlineLevel=5 -XX:MaxRecursiveInlineLevel=0 -XX:FreqInlineSize=100 -XX:InlineSmallCode=500</test.compiler>
  </properties>

  <dependencies>
    <dependency>
      <groupId>predictorder</groupId>
      <artifactId>predict-order-grammar</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Two JVMs would each spend a third of their time on compiling the same code, so threads share one. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <forkCount>1</forkCount>
          <properties>
            <configurationParameters>
              junit.jupiter.execution.parallel.enabled = true
              junit.jupiter.execution.parallel.mode.classes.default = concurrent
              junit.jupiter.execution.parallel.config.executor-service = WORKER_THREAD_POOL
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
      <!-- The benchmark of the cli module uses the generator of random programs. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
