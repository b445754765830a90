package dev.gramian.core.internal.node;

/** A continuous hyperparameter of a node. The name is empty if the owner has only this one, as a scale does. */
public record Parameter(String owner, String name, double value) {}
