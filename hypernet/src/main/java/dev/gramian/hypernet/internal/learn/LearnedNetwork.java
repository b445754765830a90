package dev.gramian.hypernet.internal.learn;

import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.Evidence;

/** A learned network, and the evidence for its weights. */
public record LearnedNetwork(Network network, Evidence evidence) {}
