<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gramian</groupId>
    <artifactId>gramian-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>gramian-onnx</artifactId>
  <name>Gramian onnx</name>
  <description>Exports models to ONNX</description>

  <dependencies>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-io</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.protobuf</groupId>
      <artifactId>protobuf-java</artifactId>
      <version>4.36.2</version>
    </dependency>
    <dependency>
      <groupId>com.microsoft.onnxruntime</groupId>
      <artifactId>onnxruntime</artifactId>
      <version>1.29.0</version>
      <scope>test</scope>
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
