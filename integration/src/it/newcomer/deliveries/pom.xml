<?xml version="1.0" encoding="UTF-8"?>
<!-- From a dated table with a rare class to a model that is validated, saved, served and exported. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.example</groupId>
    <artifactId>newcomer</artifactId>
    <version>1</version>
  </parent>

  <artifactId>deliveries</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-onnx</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-verification</artifactId>
    </dependency>
    <dependency>
      <groupId>com.microsoft.onnxruntime</groupId>
      <artifactId>onnxruntime</artifactId>
      <version>1.29.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <ORT_DISABLE_TELEMETRY>1</ORT_DISABLE_TELEMETRY>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
