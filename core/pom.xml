<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gramian</groupId>
    <artifactId>gramian-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>gramian-core</artifactId>
  <name>Gramian core</name>
  <description>Kernel types, closure rules, feature maps and the Gram matrix engine</description>

  <dependencies>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-ddense</artifactId>
    </dependency>
    <dependency>
      <groupId>org.hipparchus</groupId>
      <artifactId>hipparchus-core</artifactId>
    </dependency>
  </dependencies>
</project>
