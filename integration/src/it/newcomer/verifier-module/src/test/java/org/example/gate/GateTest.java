package org.example.gate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.verification.Verifier;
import org.junit.jupiter.api.Test;

class GateTest {
    @Test
    void theVerifierWorksFromTheModulePath() {
        assertTrue(Verifier.class.getModule().isNamed());
        assertTrue(Gate.judge("gaussian(sigma=1) - gaussian(sigma=2)").isRefuted());
    }

    @Test
    void theNativeEngineLoads() {
        assertEquals(Engine.OPENBLAS, Execution.defaults().engine());
    }
}
